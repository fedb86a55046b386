<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="16" tileheight="16" tilecount="240" columns="16">
 <image source="terrain.png" width="256" height="240"/>
 <tile id="83"><animation><frame tileid="83" duration="280"/><frame tileid="84" duration="280"/><frame tileid="85" duration="280"/><frame tileid="86" duration="280"/></animation></tile>
 <tile id="87"><animation><frame tileid="87" duration="280"/><frame tileid="88" duration="280"/><frame tileid="89" duration="280"/><frame tileid="90" duration="280"/></animation></tile>
 <tile id="91"><properties><property name="see_through" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="91" duration="280"/><frame tileid="92" duration="280"/><frame tileid="93" duration="280"/><frame tileid="94" duration="280"/></animation></tile>
 <tile id="95"><animation><frame tileid="95" duration="280"/><frame tileid="96" duration="280"/><frame tileid="97" duration="280"/><frame tileid="98" duration="280"/></animation></tile>
 <tile id="99"><properties><property name="see_through" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="99" duration="280"/><frame tileid="100" duration="280"/><frame tileid="101" duration="280"/><frame tileid="102" duration="280"/></animation></tile>
 <tile id="103"><properties><property name="see_through" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="103" duration="280"/><frame tileid="104" duration="280"/><frame tileid="105" duration="280"/><frame tileid="106" duration="280"/></animation></tile>
 <tile id="107"><properties><property name="see_through" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="107" duration="280"/><frame tileid="108" duration="280"/><frame tileid="109" duration="280"/><frame tileid="110" duration="280"/></animation></tile>
 <tile id="111"><animation><frame tileid="111" duration="280"/><frame tileid="112" duration="280"/><frame tileid="113" duration="280"/><frame tileid="114" duration="280"/></animation></tile>
 <tile id="115"><properties><property name="see_through" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="115" duration="280"/><frame tileid="116" duration="280"/><frame tileid="117" duration="280"/><frame tileid="118" duration="280"/></animation></tile>
 <tile id="119"><properties><property name="see_through" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="119" duration="280"/><frame tileid="120" duration="280"/><frame tileid="121" duration="280"/><frame tileid="122" duration="280"/></animation></tile>
 <tile id="123"><properties><property name="see_through" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="123" duration="280"/><frame tileid="124" duration="280"/><frame tileid="125" duration="280"/><frame tileid="126" duration="280"/></animation></tile>
 <tile id="127"><properties><property name="see_through" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="127" duration="280"/><frame tileid="128" duration="280"/><frame tileid="129" duration="280"/><frame tileid="130" duration="280"/></animation></tile>
 <tile id="131"><properties><property name="see_through" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="131" duration="280"/><frame tileid="132" duration="280"/><frame tileid="133" duration="280"/><frame tileid="134" duration="280"/></animation></tile>
 <tile id="135"><properties><property name="see_through" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="135" duration="280"/><frame tileid="136" duration="280"/><frame tileid="137" duration="280"/><frame tileid="138" duration="280"/></animation></tile>
 <tile id="139"><properties><property name="see_through" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="139" duration="280"/><frame tileid="140" duration="280"/><frame tileid="141" duration="280"/><frame tileid="142" duration="280"/></animation></tile>
 <tile id="143"><properties><property name="see_through" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="143" duration="280"/><frame tileid="144" duration="280"/><frame tileid="145" duration="280"/><frame tileid="146" duration="280"/></animation></tile>
 <tile id="147"><properties><property name="see_through" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="147" duration="280"/><frame tileid="148" duration="280"/><frame tileid="149" duration="280"/><frame tileid="150" duration="280"/></animation></tile>
 <tile id="151"><properties><property name="see_through" type="bool" value="true"/><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="151" duration="280"/><frame tileid="152" duration="280"/><frame tileid="153" duration="280"/><frame tileid="154" duration="280"/></animation></tile>
 <tile id="184"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="185"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="186"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="187"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="188"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="189"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="190"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="191"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="192"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="193"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="194"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="195"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="196"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="197"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="198"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="199"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="200"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="201"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="202"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="203"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="204"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="205"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="206"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="207"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="208"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="209"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="210"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="211"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="212"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="213"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="214"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="215"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="216"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="217"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="218"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="219"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="220"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="221"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="222"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="223"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="224"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="225"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="226"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="227"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="229"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <wangsets>
  <wangset name="path" type="corner" tile="-1">
   <wangcolor name="path" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="12" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="14" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="15" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="16" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="17" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="18" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="19" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="20" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="21" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="22" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="23" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="24" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="28" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="long grass" type="corner" tile="-1">
   <wangcolor name="long grass" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="32" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="35" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="43" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="48" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="49" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="cobbles" type="corner" tile="-1">
   <wangcolor name="cobbles" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="50" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="51" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="52" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="53" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="54" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="55" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="56" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="57" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="58" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="60" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="61" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="62" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="moss" type="corner" tile="-1">
   <wangcolor name="moss" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="65" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="68" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="69" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="71" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="72" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="73" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="74" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="75" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="81" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="82" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="water" type="corner" tile="-1">
   <wangcolor name="water" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="83" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="87" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="91" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="95" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="99" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="103" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="107" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="111" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="115" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="119" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="123" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="127" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="131" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="135" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="139" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="147" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="151" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
