metro_layer(USES text QT Core)
