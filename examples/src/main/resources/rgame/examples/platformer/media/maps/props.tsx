<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="140" tileheight="140" tilecount="6" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0"><image source="props/oak.png" width="72" height="92"/></tile>
 <tile id="1"><image source="props/maple.png" width="60" height="76"/></tile>
 <tile id="2"><image source="props/bush.png" width="36" height="18"/></tile>
 <tile id="3"><image source="props/rock.png" width="24" height="13"/></tile>
 <tile id="4"><image source="props/sign.png" width="20" height="22"/></tile>
 <tile id="5"><image source="props/home.png" width="140" height="140"/></tile>
</tileset>
