<tileset tilewidth="16" tileheight="16" margin="1" spacing="1">
 <image source="a.png" width="70" height="70"/>
 <tile id="1" type="wall"><properties><property name="solid" type="bool" value="true"/></properties>
  <objectgroup><object width="4" height="4"/></objectgroup>
  <animation><frame tileid="2" duration="100"/><frame tileid="3" duration="100"/></animation></tile>
</tileset>
