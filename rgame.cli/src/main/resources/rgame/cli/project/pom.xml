<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <groupId>{{package}}</groupId>
  <artifactId>{{id}}</artifactId>
  <version>1.0.0</version>
  <name>{{title}}</name>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>25</maven.compiler.release>
    <rgame.version>{{engine}}</rgame.version>
  </properties>

  <repositories>
    <repository>
      <!-- This project's copy of the engine. Commit it, and the project builds on any machine. -->
      <id>rgame-engine</id>
      <url>file:///${project.basedir}/engine</url>
    </repository>
  </repositories>

  <dependencies>
    <dependency>
      <!-- The engine, its backends, and the native libraries for the machine that builds. -->
      <groupId>rgame</groupId>
      <artifactId>rgame-desktop</artifactId>
      <version>${rgame.version}</version>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- Finds an installed JDK 25 when Maven itself runs on an older one. -->
        <artifactId>maven-toolchains-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <goals>
              <goal>select-jdk-toolchain</goal>
            </goals>
            <configuration>
              <version>[25,)</version>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
        <configuration>
          <!-- Warns when a node draws at its own position, which applies it twice. -->
          <annotationProcessorPaths>
            <path>
              <groupId>rgame</groupId>
              <artifactId>rgame-lint</artifactId>
              <version>${rgame.version}</version>
            </path>
          </annotationProcessorPaths>
          <compilerArgs>
            <arg>-Xplugin:DrawInLocalSpace</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <useModulePath>false</useModulePath>
          <argLine>--enable-native-access=ALL-UNNAMED --add-exports java.base/jdk.internal.misc=ALL-UNNAMED</argLine>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <!-- Later versions pass a modular jar through the jar tool of the JDK that runs Maven, which may be too old. -->
        <version>3.1.1</version>
      </plugin>
    </plugins>
  </build>
</project>
