metro_layer(USES progress QT Concurrent Gui)
