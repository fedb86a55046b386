<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>rgame</groupId>
    <artifactId>rgame-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>rgame-desktop</artifactId>
  <packaging>pom</packaging>
  <description>The engine, every backend, and this machine's native libraries</description>

  <dependencies>
    <dependency>
      <groupId>rgame</groupId>
      <artifactId>rgame-launcher</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>rgame</groupId>
      <artifactId>rgame-backend-gl</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>rgame</groupId>
      <artifactId>rgame-backend-vulkan</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>rgame</groupId>
      <artifactId>rgame-backend-glfw</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>rgame</groupId>
      <artifactId>rgame-backend-sdl</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>rgame</groupId>
      <artifactId>rgame-backend-openal</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>rgame</groupId>
      <artifactId>rgame-backend-null</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
