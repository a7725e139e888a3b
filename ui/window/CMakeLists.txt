metro_layer(USES album dialogs home series study QT PrintSupport)
