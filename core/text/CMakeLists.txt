metro_layer(USES storage QT Core)
