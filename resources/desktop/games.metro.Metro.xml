<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-metro-save">
    <comment>Metro game</comment>
    <comment xml:lang="fr">partie de Metro</comment>
    <comment xml:lang="nl">Metro-spel</comment>
    <sub-class-of type="application/json"/>
    <icon name="games.metro.Metro"/>
    <glob pattern="*.metro"/>
  </mime-type>
</mime-info>
