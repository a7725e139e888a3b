#pragma once

#include <QLockFile>
#include <QString>

#include <memory>

namespace metro {

/// Keeps other windows away from one thing at a time, for as long as this object lives.
class Lock
{
public:
    /// The lock files go into @p folder.
    explicit Lock(QString folder);

    /// Lets go of what it held and takes @p name, unless another window has that. It also returns
    /// true if no lock can be made at all, so that a game can still be played.
    bool take(const QString &name);
    bool isHeldElsewhere(const QString &name) const;
    void release() { m_file.reset(); }

private:
    QString pathOf(const QString &name) const;

    QString m_folder;
    QString m_name;
    std::unique_ptr<QLockFile> m_file;
};

} // namespace metro
