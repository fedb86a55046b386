<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="84" tileheight="82" tilecount="22" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0"><image source="props/oak.png" width="48" height="58"/></tile>
 <tile id="1"><image source="props/oak-tall.png" width="48" height="58"/></tile>
 <tile id="2"><image source="props/maple.png" width="48" height="58"/></tile>
 <tile id="3"><image source="props/pine.png" width="36" height="58"/></tile>
 <tile id="4"><image source="props/bush.png" width="24" height="20"/></tile>
 <tile id="5"><image source="props/boulder.png" width="22" height="18"/></tile>
 <tile id="6"><image source="props/house-red.png" width="84" height="82"/></tile>
 <tile id="7"><image source="props/house-blue.png" width="84" height="82"/></tile>
 <tile id="8"><image source="props/lamp.png" width="13" height="31"/></tile>
 <tile id="9"><image source="props/fence.png" width="16" height="13"/></tile>
 <tile id="10"><image source="props/barrel.png" width="16" height="16"/></tile>
 <tile id="11"><image source="props/campfire.png" width="26" height="18"/></tile>
 <tile id="12"><image source="props/brazier.png" width="14" height="14"/></tile>
 <tile id="13"><image source="props/pillar.png" width="18" height="36"/></tile>
 <tile id="14"><image source="props/pillar-broken.png" width="18" height="23"/></tile>
 <tile id="15"><image source="props/crystal-blue.png" width="26" height="30"/></tile>
 <tile id="16"><image source="props/crystal-pink.png" width="26" height="30"/></tile>
 <tile id="17"><image source="props/stalagmite.png" width="18" height="26"/></tile>
 <tile id="18"><image source="props/toadstool.png" width="26" height="28"/></tile>
 <tile id="19"><image source="props/beacon.png" width="40" height="38"/></tile>
 <tile id="20"><image source="props/cave-mouth.png" width="48" height="44"/></tile>
 <tile id="21"><image source="props/gate.png" width="32" height="34"/></tile>
</tileset>
