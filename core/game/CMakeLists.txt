metro_layer(USES rules QT Core)
