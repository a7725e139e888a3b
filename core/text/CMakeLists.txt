metro_layer(USES ai game QT Core)
