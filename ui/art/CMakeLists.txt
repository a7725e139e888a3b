metro_layer(VIEW QT Gui)
