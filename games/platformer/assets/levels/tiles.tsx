<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="platformer" tilewidth="50" tileheight="50" tilecount="320" columns="16">
 <image source="tiles.png" width="800" height="1000"/>
 <tile id="144" type="ledge"/>
 <tile id="145" type="ledge"/>
 <tile id="146" type="ledge"/>
 <tile id="147" type="ledge"/>
 <tile id="148" type="ledge"/>
 <tile id="149" type="ledge"/>
 <tile id="150" type="ledge"/>
 <tile id="151" type="ledge"/>
 <tile id="152" type="ledge"/>
 <tile id="153" type="spikes"/>
 <tile id="154" type="hazard"><animation><frame tileid="154" duration="180"/><frame tileid="155" duration="180"/><frame tileid="156" duration="180"/><frame tileid="157" duration="180"/></animation></tile>
 <tile id="155" type="hazard"/>
 <tile id="156" type="hazard"/>
 <tile id="157" type="hazard"/>
 <tile id="158" type="hazard"/>
 <tile id="159" type="scenery"/>
 <tile id="160" type="scenery"/>
 <tile id="161" type="scenery"/>
 <tile id="162" type="scenery"/>
 <tile id="163" type="scenery"/>
 <tile id="164" type="scenery"/>
 <tile id="165" type="scenery"/>
 <tile id="166" type="scenery"/>
 <tile id="167" type="scenery"/>
 <tile id="168" type="scenery"/>
 <tile id="169" type="scenery"/>
 <tile id="170" type="scenery"/>
 <tile id="171" type="scenery"/>
 <tile id="172" type="scenery"/>
 <tile id="173" type="scenery"/>
 <tile id="174" type="player"/>
 <tile id="175" type="exit"/>
 <tile id="176" type="checkpoint"/>
 <tile id="177" type="sign"/>
 <tile id="178" type="coin"/>
 <tile id="179" type="gloves"/>
 <tile id="180" type="brick"/>
 <tile id="181" type="bonus"/>
 <tile id="182" type="box"/>
 <tile id="183" type="iron"/>
 <tile id="184" type="trestle"/>
 <tile id="185" type="plate"/>
 <tile id="186" type="gate"/>
 <tile id="187" type="spring"/>
 <tile id="188" type="crumble"/>
 <tile id="189" type="beetle"/>
 <tile id="190" type="burr"/>
 <tile id="191" type="bat"/>
 <tile id="240" type="ledge"/>
 <tile id="241" type="ledge"/>
 <tile id="242" type="ledge"/>
 <tile id="243" type="scenery"/>
 <tile id="244" type="scenery"/>
 <tile id="245" type="scenery"/>
 <tile id="246" type="scenery"/>
 <tile id="247" type="ice"/>
 <tile id="248" type="ice"/>
 <tile id="249" type="ice"/>
 <tile id="250" type="gem"/>
 <tile id="251" type="feather"/>
 <tile id="252" type="icicle"/>
 <tile id="253" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 50,0 50,50"/></object></objectgroup></tile>
 <tile id="255" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 0,0 50,50"/></object></objectgroup></tile>
 <tile id="257" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 50,25 50,50"/></object></objectgroup></tile>
 <tile id="259" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 0,25 50,0 50,50"/></object></objectgroup></tile>
 <tile id="261" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 0,0 50,25 50,50"/></object></objectgroup></tile>
 <tile id="263" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 0,25 50,50"/></object></objectgroup></tile>
 <tile id="265" type="scenery"/>
 <tile id="266" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 50,0 50,50"/></object></objectgroup></tile>
 <tile id="268" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 0,0 50,50"/></object></objectgroup></tile>
 <tile id="270" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 50,25 50,50"/></object></objectgroup></tile>
 <tile id="272" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 0,25 50,0 50,50"/></object></objectgroup></tile>
 <tile id="274" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 0,0 50,25 50,50"/></object></objectgroup></tile>
 <tile id="276" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 0,25 50,50"/></object></objectgroup></tile>
 <tile id="278" type="scenery"/>
 <tile id="279" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 50,0 50,50"/></object></objectgroup></tile>
 <tile id="281" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 0,0 50,50"/></object></objectgroup></tile>
 <tile id="283" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 50,25 50,50"/></object></objectgroup></tile>
 <tile id="285" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 0,25 50,0 50,50"/></object></objectgroup></tile>
 <tile id="287" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 0,0 50,25 50,50"/></object></objectgroup></tile>
 <tile id="289" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 0,25 50,50"/></object></objectgroup></tile>
 <tile id="291" type="scenery"/>
 <tile id="292" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 50,0 50,50"/></object></objectgroup></tile>
 <tile id="294" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 0,0 50,50"/></object></objectgroup></tile>
 <tile id="296" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 50,25 50,50"/></object></objectgroup></tile>
 <tile id="298" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 0,25 50,0 50,50"/></object></objectgroup></tile>
 <tile id="300" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 0,0 50,25 50,50"/></object></objectgroup></tile>
 <tile id="302" type="slope"><objectgroup><object id="1" x="0" y="0"><polygon points="0,50 0,25 50,50"/></object></objectgroup></tile>
 <tile id="304" type="scenery"/>
 <wangsets>
  <wangset name="meadow" type="mixed" tile="0">
   <wangcolor name="ground" color="#52bd4a" tile="0" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="cave" type="mixed" tile="48">
   <wangcolor name="ground" color="#1fb5a3" tile="48" probability="1"/>
   <wangtile tileid="49" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="50" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="51" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="52" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="53" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="54" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="55" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="56" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="57" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="58" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="59" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="60" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="61" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="62" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="63" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="64" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="65" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="66" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="67" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="68" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="69" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="70" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="71" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="72" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="73" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="74" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="75" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="76" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="77" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="78" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="79" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="80" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="81" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="82" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="83" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="84" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="85" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="86" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="87" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="88" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="89" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="90" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="91" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="92" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="93" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="94" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="sky" type="mixed" tile="96">
   <wangcolor name="ground" color="#f5dcd0" tile="96" probability="1"/>
   <wangtile tileid="97" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="98" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="99" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="100" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="101" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="102" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="103" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="104" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="105" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="106" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="107" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="108" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="109" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="110" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="111" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="112" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="113" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="114" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="115" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="116" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="117" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="118" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="119" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="120" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="121" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="122" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="123" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="124" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="125" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="126" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="127" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="128" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="129" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="130" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="131" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="132" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="133" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="134" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="135" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="136" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="137" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="138" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="139" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="140" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="141" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="142" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="snow" type="mixed" tile="192">
   <wangcolor name="ground" color="#e4f4ff" tile="192" probability="1"/>
   <wangtile tileid="193" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="194" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="195" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="196" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="197" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="198" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="199" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="200" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="201" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="202" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="203" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="204" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="205" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="206" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="207" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="208" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="209" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="210" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="211" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="212" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="213" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="214" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="215" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="216" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="217" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="218" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="219" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="220" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="221" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="222" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="223" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="224" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="225" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="226" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="227" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="228" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="229" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="230" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="231" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="232" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="233" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="234" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="235" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="236" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="237" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="238" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
