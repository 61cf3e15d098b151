<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.heartline.Heartline</id>
  <name>Heartline</name>
  <summary>Dodge, duck and jump on a rollercoaster</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <developer_name>The Heartline developers</developer_name>
  <description>
    <p>
      You cannot brake: you dodge, tuck through the valleys and jump, and the force that you feel
      sets how long you fly. Ride a Tour of twenty coasters, Endless or the Daily, or share a train
      with three friends. A song or a NoLimits 2 park can become a ride, and a studio builds new ones.
    </p>
  </description>
  <launchable type="desktop-id">heartline.desktop</launchable>
  <provides>
    <binary>heartline</binary>
    <binary>heartline-tool</binary>
    <mediatype>application/x-heartline-replay</mediatype>
    <mediatype>application/x-nolimits2-park</mediatype>
    <mediatype>application/x-nolimits2-element</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
  </releases>
</component>
