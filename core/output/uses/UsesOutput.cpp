#include "core/output/uses/UsesOutput.h"

#include "core/base/Escaping.h"
#include "core/output/uses/ValueChainOutput.h"
#include "core/uses/TrackHealth.h"
#include "core/uses/UseWording.h"

namespace propscope {
namespace {

constexpr std::size_t kPieceSize = std::size_t{64} << 10;

void passOnIfFull(std::string& piece, const TextSink& sink)
{
    if (piece.size() < kPieceSize)
        return;
    sink(piece);
    piece.clear();
}

void writeMembersAsJson(JsonWriter& json, const Value& value)
{
    json.beginObject();
    for (const Value& member : value.items()) {
        // The writer takes keys as they are, and these are the user's.
        std::string key;
        JsonWriter(key).value(member.index > 0 ? concat(member.name, "[", std::to_string(member.index), "]")
                                               : std::string(member.name));
        writeValueAsJson(json.key(Text(key).substr(1, key.size() - 2)), member);
    }
    json.endObject();
}

Text matchId(Match match)
{
    return match == Match::Guid       ? "guid"
           : match == Match::Redirect ? "redirect"
           : match == Match::Spelling ? "spelling"
                                      : "";
}

/// Strings stand without quotes, since the cell gives them their bounds.
std::string plainValue(const Value& value, std::size_t limit)
{
    return value.form == ValueForm::String && value.text.size() <= limit ? std::string(value.text)
                                                                         : value.toString(limit);
}

} // namespace

std::string lineOfUse(const Project& project, const LinkedUse& use, bool namesMember)
{
    std::string line = use->line.known() ? concat(std::to_string(use->line.number), ": ") : std::string();
    line += placeOfUse(use).english();
    if (namesMember || use.isNested || use.member.contains('.'))
        line += concat(": ", use.member);
    if (use.value)
        line += " = " + valueOfUse(project, use);
    if (const Message remark = use->track ? judgeTrack(project, use).reason : remarkOnUse(use); !remark.empty())
        line += concat("  (", remark.english(), ")");
    return line;
}

void writeValueAsJson(JsonWriter& json, const Value& value)
{
    switch (value.form) {
    case ValueForm::Undecoded:
        json.beginObject().field("undecoded", value.type).key("bytes").raw(value.text).endObject();
        break;
    case ValueForm::Bool: json.value(value.isTrue()); break;
    case ValueForm::Number:
        // JSON has no number for an infinity or NaN.
        value.text.contains('n') ? json.value(value.text) : json.raw(value.text);
        break;
    case ValueForm::String:
    case ValueForm::Enumerator:
    case ValueForm::Reference: json.value(value.text); break;
    case ValueForm::Struct: writeMembersAsJson(json, value); break;
    case ValueForm::List:
    case ValueForm::Map:
        json.beginArray();
        for (const Value& item : value.items())
            writeValueAsJson(json, item);
        json.endArray();
        break;
    case ValueForm::Entry:
        writeValueAsJson(json.beginObject().key("key"), value.items().front());
        writeValueAsJson(json.key("value"), value.items().back());
        json.endObject();
        break;
    case ValueForm::Removed:
        writeValueAsJson(json.beginObject().key("removed"), value.items().front());
        json.endObject();
        break;
    }
}

void writeUseFields(JsonWriter& json, const LinkedUse& use)
{
    json.field("kind", useKindId(use->kind)).field("file", use.file->path);
    if (use->line.known())
        json.field("line", use->line.number);
    json.field("place", use->place).field("member", use.member).optionalField("subject", use.subject());
    json.optionalField("foundBy", matchId(use.match));
    if (const StoredObject* object = use->object) {
        json.field("holder", holderId(object->holder));
        json.optionalField("label", object->label == object->name ? Text() : object->label);
        json.optionalField("actor", object->hostLabel).optionalField("map", object->map);
    }
    if (use->node)
        json.field("node", use->node->name);
    if (use->node && use->node->isDisabled)
        json.field("disabled", true);
    if (use->track)
        json.field("binding", use->track->binding);
    if (use.value && use.value->index > 0)
        json.field("index", use.value->index);
    if (use.value)
        writeValueAsJson(json.key("value"), *use.value);
}

void beginUsesJson(JsonWriter& json, const UseIndex& index)
{
    json.beginObject().field("format", "propscope-uses").field("version", 1);
    json.field("engineVersion", index.project().version().toString());
    json.field("complete", index.incompleteness().empty());
    if (index.unreadAssets().empty())
        return;
    json.key("unread").beginArray();
    for (const SourceFile* file : index.unreadAssets())
        json.onNewLine().value(file->path);
    json.endArray();
}

void writeUsesAsJson(const UseIndex& index, const UseList& uses, const ValueChain* chain, const TextSink& sink)
{
    std::string piece;
    JsonWriter json(piece);
    beginUsesJson(json, index);
    if (chain)
        writeValueChain(json.key("default"), *chain);
    json.key("uses").beginArray();
    for (const LinkedUse* use : uses) {
        writeUseFields(json.onNewLine().beginObject(), *use);
        if ((*use)->track)
            json.field("sequencer", verdictId(judgeTrack(index.project(), *use).verdict));
        json.endObject();
        passOnIfFull(piece, sink);
    }
    json.endArray().endObject();
    sink(piece += '\n');
}

std::string useAsCsv(const LinkedUse& use)
{
    // Spreadsheets take no longer cell.
    constexpr std::size_t longestValue = 16000;
    const std::string line = use->line.known() ? std::to_string(use->line.number) : std::string();
    const std::string value = use.value ? plainValue(*use.value, longestValue) : std::string();
    const bool isNumber = use.value && use.value->form == ValueForm::Number && !value.contains('n');
    return concat(useKindId(use->kind), ",", forCsv(use.file->path), ",", line, ",", forCsv(use->place), ",",
                  forCsv(use.member), ",", forCsv(use.subject()), ",", isNumber ? value : forCsv(value));
}

void writeUsesAsCsv(const UseList& uses, const TextSink& sink)
{
    std::string piece = concat(kUsesCsvColumns, "\r\n");
    for (const LinkedUse* use : uses) {
        piece.append(useAsCsv(*use)).append("\r\n");
        passOnIfFull(piece, sink);
    }
    sink(piece);
}

void writeUsesAsText(const UseIndex& index, const UseList& uses, bool namesMembers, const TextSink& sink)
{
    std::array<UseList, kUseKindCount> byKind;
    for (const LinkedUse* use : uses)
        byKind[std::to_underlying((*use)->kind)].push_back(use);
    std::string piece = uses.empty() ? "No uses were found.\n" : "";
    Text gap;
    for (const UseList& group : byKind) {
        if (group.empty())
            continue;
        piece += concat(std::exchange(gap, "\n"), useKindTitle((*group.front())->kind).english(), " (",
                        std::to_string(group.size()), ")\n");
        const SourceFile* file = nullptr;
        for (const LinkedUse* use : group) {
            if (std::exchange(file, use->file) != use->file)
                piece += concat("  ", forTerminal(file->path), "\n");
            piece += concat("    ", forTerminal(lineOfUse(index.project(), *use, namesMembers)), "\n");
            passOnIfFull(piece, sink);
        }
    }
    if (const Message caution = index.incompleteness(); !caution.empty())
        piece += concat(gap, forTerminal(caution.english()), "\n");
    sink(piece);
}

} // namespace propscope
