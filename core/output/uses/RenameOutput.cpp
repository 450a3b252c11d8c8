#include "core/output/uses/RenameOutput.h"

#include "core/base/Escaping.h"
#include "core/output/JsonFields.h"
#include "core/output/uses/UsesOutput.h"

#include <utility>

namespace propscope {

Message redirectAdvice(const RenamePreview& preview)
{
    return {Phrase("rename-line", "Add under [CoreRedirects] in %1: %2"), preview.redirectFile, preview.redirect};
}

std::string renameAsText(const Project& project, const RenamePreview& preview)
{
    std::string text;
    const auto addLine = [&text](Text indent, const std::string& line) {
        text += concat(indent, forTerminal(line), "\n");
    };
    addLine("", Message(Phrase("rename-heading", "Renaming %1 to %2"), preview.subject, preview.newName).english());
    addLine("", preview.summary.english());
    const UseFate* previous = nullptr;
    for (const UseFate& fate : preview.fates) {
        const bool startsGroup = !previous || Text(previous->why.id()) != fate.why.id();
        if (startsGroup)
            addLine("\n", Message(fate.without == fate.with
                                      ? Phrase("rename-group", "With or without a redirect: %1. %3")
                                      : Phrase("rename-group", "Without a redirect: %1. With it: %2. %3"),
                                  fateTitle(fate.without), fateTitle(fate.with), fate.why)
                              .english());
        if (startsGroup || previous->use->file != fate.use->file)
            addLine("  ", fate.use->file->path);
        addLine("    ", lineOfUse(project, *fate.use, !preview.subject.contains(':')));
        previous = &fate;
    }
    addLine("\n", Message(Phrase("rename-line-below", "Add to %1:"), preview.redirectFile).english());
    addLine("  ", "[CoreRedirects]");
    addLine("  ", preview.redirect);
    for (const Message& note : preview.notes)
        addLine("\n", note.english());
    return text;
}

std::string renameAsJson(const UseIndex& index, const RenamePreview& preview)
{
    std::string text;
    JsonWriter json(text);
    beginUsesJson(json, index);
    json.field("newName", preview.newName)
        .field("redirect", preview.redirect)
        .field("redirectFile", preview.redirectFile);
    writeTexts(json.field("summary", preview.summary.english()), "notes", preview.notes, &Message::english);
    json.key("uses").beginArray();
    for (const UseFate& fate : preview.fates) {
        writeUseFields(json.onNewLine().beginObject(), *fate.use);
        json.field("fate", fateId(fate.without)).field("fateWithRedirect", fateId(fate.with));
        json.field("why", fate.why.english()).endObject();
    }
    json.endArray().endObject();
    return text += '\n';
}

std::string renameAsCsv(const RenamePreview& preview)
{
    std::string text = concat(kUsesCsvColumns, ",fate,fateWithRedirect\r\n");
    for (const UseFate& fate : preview.fates)
        text += concat(useAsCsv(*fate.use), ",", fateId(fate.without), ",", fateId(fate.with), "\r\n");
    return text;
}

} // namespace propscope
