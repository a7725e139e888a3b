metro_layer(USES text QT Concurrent Gui)
