metro_layer(USES progress QT Sql)
