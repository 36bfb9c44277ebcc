<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.stepwell.Stepwell</id>
  <name>Stepwell</name>
  <summary>A small roguelike in which every monster shows its next move</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Go down the Deep Well as an acrobat, a wrestler, a charmer or a mason, with five slots in your
      bag and never quite enough food. Every monster shows its next move, your own move bends it,
      and no key costs more health than its forecast said.
    </p>
    <p>Besides that there are:</p>
    <ul>
      <li>Puzzles, a daily dungeon and a level editor</li>
      <li>The Village Well, a shorter expedition of nine floors</li>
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
    <control>touch</control>
  </supports>
  <releases>
    <release version="2.0.0" date="2026-12-30"/>
  </releases>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
