metro_layer(USES analysis game QT Core)
