<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cave" tilewidth="16" tileheight="16" tilecount="9" columns="9">
 <image source="cave.png" width="144" height="16"/>
 <tile id="1" type="Rock">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="3" duration="300"/>
   <frame tileid="4" duration="300"/>
   <frame tileid="5" duration="300"/>
  </animation>
 </tile>
 <tile id="7" type="Gem">
  <properties>
   <property name="worth" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="8" type="Gem">
  <properties>
   <property name="worth" type="int" value="25"/>
  </properties>
 </tile>
</tileset>
