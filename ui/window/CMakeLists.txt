metro_layer(USES dialogs home sheet study QT PrintSupport)
