<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="meadow" tilewidth="16" tileheight="16" tilecount="224" columns="16">
 <image source="tiles.png" width="256" height="224"/>
 <tile id="38">
  <animation><frame tileid="38" duration="320"/><frame tileid="39" duration="320"/><frame tileid="40" duration="320"/><frame tileid="41" duration="320"/></animation>
 </tile>
 <tile id="42">
  <animation><frame tileid="42" duration="320"/><frame tileid="43" duration="320"/><frame tileid="44" duration="320"/><frame tileid="45" duration="320"/></animation>
 </tile>
 <tile id="46">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
  <animation><frame tileid="46" duration="320"/><frame tileid="47" duration="320"/><frame tileid="48" duration="320"/><frame tileid="49" duration="320"/></animation>
 </tile>
 <tile id="50">
  <animation><frame tileid="50" duration="320"/><frame tileid="51" duration="320"/><frame tileid="52" duration="320"/><frame tileid="53" duration="320"/></animation>
 </tile>
 <tile id="54">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
  <animation><frame tileid="54" duration="320"/><frame tileid="55" duration="320"/><frame tileid="56" duration="320"/><frame tileid="57" duration="320"/></animation>
 </tile>
 <tile id="58">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
  <animation><frame tileid="58" duration="320"/><frame tileid="59" duration="320"/><frame tileid="60" duration="320"/><frame tileid="61" duration="320"/></animation>
 </tile>
 <tile id="62">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
  <animation><frame tileid="62" duration="320"/><frame tileid="63" duration="320"/><frame tileid="64" duration="320"/><frame tileid="65" duration="320"/></animation>
 </tile>
 <tile id="66">
  <animation><frame tileid="66" duration="320"/><frame tileid="67" duration="320"/><frame tileid="68" duration="320"/><frame tileid="69" duration="320"/></animation>
 </tile>
 <tile id="70">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
  <animation><frame tileid="70" duration="320"/><frame tileid="71" duration="320"/><frame tileid="72" duration="320"/><frame tileid="73" duration="320"/></animation>
 </tile>
 <tile id="74">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
  <animation><frame tileid="74" duration="320"/><frame tileid="75" duration="320"/><frame tileid="76" duration="320"/><frame tileid="77" duration="320"/></animation>
 </tile>
 <tile id="78">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
  <animation><frame tileid="78" duration="320"/><frame tileid="79" duration="320"/><frame tileid="80" duration="320"/><frame tileid="81" duration="320"/></animation>
 </tile>
 <tile id="82">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
  <animation><frame tileid="82" duration="320"/><frame tileid="83" duration="320"/><frame tileid="84" duration="320"/><frame tileid="85" duration="320"/></animation>
 </tile>
 <tile id="86">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
  <animation><frame tileid="86" duration="320"/><frame tileid="87" duration="320"/><frame tileid="88" duration="320"/><frame tileid="89" duration="320"/></animation>
 </tile>
 <tile id="90">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
  <animation><frame tileid="90" duration="320"/><frame tileid="91" duration="320"/><frame tileid="92" duration="320"/><frame tileid="93" duration="320"/></animation>
 </tile>
 <tile id="94">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
  <animation><frame tileid="94" duration="320"/><frame tileid="95" duration="320"/><frame tileid="96" duration="320"/><frame tileid="97" duration="320"/></animation>
 </tile>
 <tile id="98">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
  <animation><frame tileid="98" duration="320"/><frame tileid="99" duration="320"/><frame tileid="100" duration="320"/><frame tileid="101" duration="320"/></animation>
 </tile>
 <tile id="102">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
  <animation><frame tileid="102" duration="320"/><frame tileid="103" duration="320"/><frame tileid="104" duration="320"/><frame tileid="105" duration="320"/></animation>
 </tile>
 <tile id="106">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
  <animation><frame tileid="106" duration="320"/><frame tileid="107" duration="320"/><frame tileid="108" duration="320"/><frame tileid="109" duration="320"/></animation>
 </tile>
 <tile id="124">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="133">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="142">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="144">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="145">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="146">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="147">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="148">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="149">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="150">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="163">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="164">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="165">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="166">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="167">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="168">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="169">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="170">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="171">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="172">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="173">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="174">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="175">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="176">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="177">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="188">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="189">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="190">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="191">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="192">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="193">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="194">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="195">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="196">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="197">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="198">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="199">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="200">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="201">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="202">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="205">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="206">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="208">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="209">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
</tileset>
