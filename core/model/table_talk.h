#pragma once

#include "core/model/preferences.h"
#include "core/model/public_table.h"
#include "core/text/voices.h"

namespace metro {

/// Decides when a character speaks: a greeting, one remark on a big score, and a word at the end.
/// It is given only what is public.
class TableTalk : public QObject
{
    Q_OBJECT

public:
    /// A line of at least so many points is worth a remark.
    static constexpr int bigScore = 20;

    struct Remark {
        Seat speaker = 0;
        Voices::Occasion occasion = Voices::Occasion::Greeting;

        bool operator==(const Remark &) const = default;
    };

    TableTalk(const PublicTable &table, const Preferences &preferences, QObject *parent = nullptr);

    const PublicTable &table() const { return m_table; }
    /// What is being said now. It stays until a person lays a tile.
    std::optional<Remark> remark() const;

signals:
    void changed();

private:
    /// The characters who play against the people.
    SeatSet speakers() const;
    /// Only before the first move. After any other jump the characters are silent.
    void greet();
    void followMove();

    const PublicTable &m_table;
    const Preferences &m_preferences;
    std::optional<Remark> m_remark;
    bool m_hasRemarked = false;
};

} // namespace metro
