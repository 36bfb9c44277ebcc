<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.stepwell.Stepwell</id>
  <name>Stepwell</name>
  <summary>A small roguelike in which every monster shows its next move</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      The village stepwell has run dry. Go down its nine floors to learn why, with five slots in
      your bag and never quite enough food. Every monster shows its next move, and no key costs more
      health than its forecast said.
    </p>
    <p>It has three modes:</p>
    <ul>
      <li>Expedition, the main game, with a tutorial and a daily dungeon</li>
      <li>Rooms, with patrolling monsters and levels that you can write yourself</li>
      <li>Cavern, a walk through the dark against hunger</li>
    </ul>
  </description>
  <launchable type="desktop-id">stepwell.desktop</launchable>
  <provides>
    <binary>stepwell</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
