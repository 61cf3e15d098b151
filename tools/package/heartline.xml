<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-heartline-replay">
    <comment>Heartline replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="heartline"/>
    <glob pattern="*.replay"/>
  </mime-type>
  <mime-type type="application/x-nolimits2-park">
    <comment>NoLimits 2 park</comment>
    <glob pattern="*.nl2park"/>
    <magic><match type="string" offset="0" value="NL2P"/></magic>
  </mime-type>
  <mime-type type="application/x-nolimits2-element">
    <comment>NoLimits 2 element</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.nl2elem"/>
  </mime-type>
</mime-info>
