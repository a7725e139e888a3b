metro_layer(USES board QT Svg)
