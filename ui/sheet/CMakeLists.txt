metro_layer(USES board QT Gui)
