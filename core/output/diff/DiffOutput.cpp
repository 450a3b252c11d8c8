#include "core/output/diff/DiffOutput.h"

#include "core/base/Escaping.h"
#include "core/base/JsonWriter.h"
#include "core/output/JsonFields.h"

namespace propscope {
namespace {

constexpr std::size_t kMostPlacesShown = 3;
constexpr std::size_t kMostLostValuesShown = 10;

struct ChangeGroup {
    ChangeKind kind;
    Text id;
    Phrase title;
};

/// What may break something comes first.
constexpr ChangeGroup kChangeGroups[] = {
    {ChangeKind::Lost, "lost", Phrase("change-group", "Lost")},
    {ChangeKind::Removed, "removed", Phrase("change-group", "Removed")},
    {ChangeKind::Changed, "changed", Phrase("change-group", "Changed")},
    {ChangeKind::Gained, "gained", Phrase("change-group", "Gained")},
    {ChangeKind::Added, "added", Phrase("change-group", "Added")},
};

std::vector<std::string> causesOf(const Change& change)
{
    std::vector<std::string> causes;
    causes.reserve(change.causes.size());
    for (const Message& cause : change.causes)
        causes.push_back(cause.english());
    return causes;
}

std::string sentenceOf(const Change& change)
{
    return concat(change.message.english(), change.causes.empty() ? "" : ": ", joined(causesOf(change), "; "));
}

std::string placeOf(const Change& change)
{
    return change.line.known() ? concat(change.file, ":", std::to_string(change.line.number)) : change.file;
}

void addRenameDetails(const Rename& rename, std::vector<Message>& details)
{
    if (rename.isRedirected)
        return;
    if (const auto& lost = rename.lostValues) {
        details.emplace_back(Phrase("rename-cost", "Stored values that are lost: %1"), lost->size());
        for (const LostValue& value : std::span(*lost).first(std::min(lost->size(), kMostLostValuesShown)))
            details.emplace_back(Phrase("rename-lost-value", "%1, %2: %3 = %4"), value.file, value.place, value.member,
                                 value.value);
        if (lost->size() > kMostLostValuesShown)
            details.emplace_back(Phrase("rename-more-values", "and %1 more"), lost->size() - kMostLostValuesShown);
    }
    details.emplace_back(Phrase("rename-line", "Add under [CoreRedirects] in %1: %2"), rename.redirectFile,
                         rename.line);
}

void writeRename(JsonWriter& json, const Rename& rename)
{
    json.key("rename").beginObject().field("oldName", rename.oldName.toString());
    json.field("newName", rename.newName.toString()).field("redirected", rename.isRedirected);
    json.field("redirect", rename.line).field("redirectFile", rename.redirectFile);
    if (rename.lostValues) {
        json.key("lostValues").beginArray();
        for (const auto& [file, place, member, value] : *rename.lostValues)
            json.beginObject()
                .field("file", file)
                .field("place", place)
                .field("member", member)
                .field("value", value)
                .endObject();
        json.endArray();
    }
    json.endObject();
}

std::string summaryOf(const std::vector<Change>& changes)
{
    if (changes.empty())
        return Message(Phrase("no-changes", "No change in behaviour.")).english();
    if (changes.size() == 1)
        return Message(Phrase("change-count", "1 change in behaviour.")).english();
    return Message(Phrase("change-count", "%1 changes in behaviour."), changes.size()).english();
}

} // namespace

std::vector<Message> changeDetails(const Change& change)
{
    std::vector<Message> details;
    for (const QuestionGroup& group : questionGroups()) {
        std::vector<Text> titles;
        for (const QuestionInfo& info : group.questions) {
            if (change.questions.has(info.question))
                titles.emplace_back(info.title.english());
        }
        if (titles.size() > 1)
            details.emplace_back(Phrase("changed-questions", "%1: %2"), group.title, joined(titles, ", "));
    }

    const std::span<const std::string> places = change.reachedAs;
    if (places.size() > kMostPlacesShown)
        details.emplace_back(Phrase("changed-places", "Shows in %1 and %2 more"),
                             joined(places.first(kMostPlacesShown), ", "), places.size() - kMostPlacesShown);
    else if (!places.empty())
        details.emplace_back(Phrase("changed-places", "Shows in %1"), joined(places, ", "));
    if (change.rename)
        addRenameDetails(*change.rename, details);
    return details;
}

std::string changesAsText(const std::vector<Change>& changes)
{
    std::string text;
    for (const Change& change : changes) {
        text += forTerminal(concat(placeOf(change), change.file.empty() ? "" : ": ", sentenceOf(change))) + "\n";
        for (const Message& detail : changeDetails(change))
            text += concat("    ", forTerminal(detail.english()), "\n");
    }
    return concat(text, summaryOf(changes), "\n");
}

std::string changesAsMarkdown(const std::vector<Change>& changes)
{
    std::string text = concat("## Propscope\n\n", summaryOf(changes), "\n");
    for (const ChangeGroup& group : kChangeGroups) {
        const auto count = std::ranges::count(changes, group.kind, &Change::kind);
        if (count > 0)
            text += concat("\n### ", group.title.english(), " (", std::to_string(count), ")\n\n");
        for (const Change& change : changes) {
            if (change.kind != group.kind)
                continue;
            text += concat("- ", forMarkdown(sentenceOf(change)));
            text += change.file.empty() ? "\n" : concat(" (", forMarkdown(placeOf(change)), ")\n");
            for (const Message& detail : changeDetails(change))
                text += concat("  - ", forMarkdown(detail.english()), "\n");
        }
    }
    return text;
}

std::string changesAsJson(const std::vector<Change>& changes, EngineVersion before, EngineVersion after)
{
    std::string text;
    JsonWriter json(text, JsonWriter::Layout::Indented);
    json.beginObject().field("format", "propscope-diff").field("version", 1);
    json.field("oldEngineVersion", before.toString()).field("newEngineVersion", after.toString());
    json.key("changes").beginArray();
    for (const Change& change : changes) {
        std::vector<std::string> questions;
        for (const QuestionInfo& info : allQuestions()) {
            if (change.questions.has(info.question))
                questions.emplace_back(info.id);
        }
        json.beginObject().field("id", change.message.id());
        json.field("kind", std::ranges::find(kChangeGroups, change.kind, &ChangeGroup::kind)->id);
        json.field("subject", change.subject).field("message", change.message.english());
        writeTexts(json, "causes", causesOf(change));
        writeTexts(json, "questions", questions);
        writeTexts(json, "reachedAs", change.reachedAs);
        if (change.rename)
            writeRename(json, *change.rename);
        json.field("file", change.file).field("line", change.line.number).endObject();
    }
    json.endArray().endObject();
    return text;
}

} // namespace propscope
