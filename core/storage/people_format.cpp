#include "core/storage/people_format.h"

#include "core/storage/json_field.h"
#include "core/storage/json_text.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace metro::peopleFormat {

namespace {

Profiles parseProfiles(const QByteArray &bytes)
{
    constexpr int mostPeople = 10'000;
    const JsonField root(JsonText::parse(bytes));
    root.requireVersion(version);
    Profiles profiles{{}, root["current"].toString()};
    for (const JsonField &field : root["people"].items(0, mostPeople)) {
        Person person{field["id"].toString(),
                      field["name"].toString(maxNameLength),
                      {},
                      field["coach"].toBool(false)};
        if (field["portrait"].exists())
            person.portrait = field["portrait"].toInt(0, maxPortrait);
        if (field["language"].exists())
            person.language = field["language"].toString();
        person.hasLargeText = field["largeText"].toBool(false);
        const QStringList aids = field["aids"].exists() ? field["aids"].keys() : QStringList();
        for (const QString &aid : aids)
            person.aids.insert(aid, JsonField(field["aids"].value()[aid], aid).toBool());
        profiles.people.push_back(person);
    }
    return profiles;
}

QByteArray serialiseProfiles(const Profiles &profiles)
{
    QJsonArray people;
    for (const Person &person : profiles.people) {
        QJsonObject object{
            {u"id"_s, person.id}, {u"name"_s, person.name}, {u"coach"_s, person.hasCoach}};
        if (person.portrait)
            object.insert(u"portrait", *person.portrait);
        if (!person.language.isEmpty())
            object.insert(u"language", person.language);
        if (person.hasLargeText)
            object.insert(u"largeText", true);
        QJsonObject aids;
        for (auto aid = person.aids.begin(); aid != person.aids.end(); ++aid)
            aids.insert(aid.key(), aid.value());
        if (!aids.isEmpty())
            object.insert(u"aids", aids);
        people.append(object);
    }
    return JsonText::oneLine({{u"format"_s, u"metro-people"_s},
                              {u"version"_s, version},
                              {u"current"_s, profiles.current},
                              {u"people"_s, people}});
}

} // namespace

Format<Profiles> profiles()
{
    return {parseProfiles, serialiseProfiles};
}

} // namespace metro::peopleFormat
