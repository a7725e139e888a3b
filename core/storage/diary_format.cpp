#include "core/storage/diary_format.h"

#include "core/storage/json_field.h"
#include "core/storage/json_text.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace metro::diaryFormat {

namespace {

/// Room for a century of every day, for six people.
constexpr qint64 mostDiaryBytes = qint64{32} << 20;
constexpr int mostEntries = 100'000;
constexpr int widestLead = 10'000;

QDate readDay(const JsonField &field)
{
    const QDate date = QDate::fromString(field.toString(), Qt::ISODate);
    if (!date.isValid())
        field.refuse(QCoreApplication::translate("DiaryFormat", "The field “%1” must be a date."));
    return date;
}

Diary readDiary(const JsonField &field)
{
    Diary diary;
    for (const JsonField &day : field["days"].items(0, mostEntries)) {
        Attempt &attempt = diary.days[readDay(day["date"])];
        attempt = {.game = day["game"].toString(),
                   .late = day["late"].toBool(false),
                   .helped = day["helped"].toBool(false),
                   .completed = day["completed"].toBool(false)};
        if (day["lead"].exists())
            attempt.lead = day["lead"].toInt(-widestLead, widestLead);
    }
    for (const JsonField &puzzle : field["puzzles"].items(0, mostEntries)) {
        diary.puzzles[puzzle["id"].toString()] =
            puzzle["helped"].toBool(false) ? Solved::WithHints : Solved::Alone;
    }
    return diary;
}

Diaries parseDiaries(const QByteArray &bytes)
{
    const JsonField root(JsonText::parse(bytes));
    root.requireVersion(version);
    Diaries all;
    for (const JsonField &person : root["people"].items(0, mostEntries))
        all.people[person["id"].toString()] = readDiary(person);
    for (const JsonField &day : root["goals"].items(0, mostEntries)) {
        MedalGoals &goals = all.goals[readDay(day["date"])];
        std::ranges::transform(
            day["leads"].items(allMedals.size(), allMedals.size()), goals.begin(),
            [](const JsonField &lead) { return lead.toInt(-widestLead, widestLead); });
    }
    return all;
}

QJsonObject diaryToJson(const QString &person, const Diary &diary)
{
    QJsonArray days;
    for (const auto &[date, attempt] : diary.days) {
        QJsonObject day{{u"date"_s, date.toString(Qt::ISODate)},
                        {u"game"_s, attempt.game},
                        {u"late"_s, attempt.late},
                        {u"helped"_s, attempt.helped},
                        {u"completed"_s, attempt.completed}};
        if (attempt.lead)
            day.insert(u"lead", *attempt.lead);
        days.append(day);
    }
    QJsonArray puzzles;
    for (const auto &[id, solved] : diary.puzzles)
        puzzles.append(QJsonObject{{u"id"_s, id}, {u"helped"_s, solved == Solved::WithHints}});
    return {{u"id"_s, person}, {u"days"_s, days}, {u"puzzles"_s, puzzles}};
}

QByteArray serialiseDiaries(const Diaries &all)
{
    QJsonArray people;
    for (const auto &[person, diary] : all.people)
        people.append(diaryToJson(person, diary));
    QJsonArray goals;
    for (const auto &[date, leads] : all.goals) {
        goals.append(QJsonObject{{u"date"_s, date.toString(Qt::ISODate)},
                                 {u"leads"_s, QJsonArray{leads[0], leads[1], leads[2]}}});
    }
    return JsonText::oneLine({{u"format"_s, u"metro-diaries"_s},
                              {u"version"_s, version},
                              {u"people"_s, people},
                              {u"goals"_s, goals}});
}

} // namespace

Format<Diaries> diaries()
{
    return {parseDiaries, serialiseDiaries, mostDiaryBytes};
}

} // namespace metro::diaryFormat
