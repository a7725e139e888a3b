metro_layer(USES dialogs sheet study QT PrintSupport)
