#include "core/model/background_task.h"

#include <QCoreApplication>
#include <QPointer>

namespace metro {

QThreadPool &backgroundPool()
{
    static QPointer<QThreadPool> pool;
    if (!pool)
        pool = new QThreadPool(QCoreApplication::instance());
    return *pool;
}

} // namespace metro
