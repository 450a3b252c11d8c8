#include "core/workspace/reading/FileReading.h"

#include "core/readers/code/CodeReader.h"
#include "core/readers/dumps/dumper7/Dumper7Reader.h"
#include "core/readers/dumps/generated/GeneratedReader.h"
#include "core/readers/dumps/textdump/TextDumpReader.h"
#include "core/readers/dumps/textexport/TextExportReader.h"
#include "core/readers/header/HeaderReader.h"
#include "core/readers/ini/IniReader.h"
#include "core/workspace/reading/Damage.h"

namespace propscope {
namespace {

FileContents unknownFormat()
{
    return refusal(
        Severity::Error,
        Phrase("unknown-format",
               "This is no format that Propscope reads. It reads C++ headers and sources, .uproject and .uplugin "
               "files, Blueprint assets (.uasset, .umap), Blueprint text exports (.T3D, .COPY), UnrealHeaderTool's "
               ".gen.cpp files, Dumper-7 SDK headers, text dumps with PropertyFlags lines, and its own JSON reports."));
}

FileContents notATextExport(Text text)
{
    return refusal(
        Severity::Warning,
        trimmed(text).empty()
            ? Phrase("unknown-format", "This text export is empty. Export the asset again.")
            : Phrase("unknown-format", "This is no text export, since it does not start with a Begin line."));
}

bool holdsReflectionMacros(Text text)
{
    return std::ranges::any_of(std::initializer_list<Text>{"UPROPERTY", "UCLASS", "USTRUCT", "UENUM", "UINTERFACE"},
                               [text](Text macro) { return text.contains(macro); });
}

Text pastConflictMarker(Text text)
{
    if (text.starts_with(kConflictMarker))
        takeUntil(text, '\n');
    return text;
}

std::optional<FileContents> readDump(Text text, const ReadContext& context)
{
    if (looksLikeTextExport(pastConflictMarker(text)))
        return readTextExport(text, context);
    if (looksLikeTextDump(text))
        return readTextDump(text, context);
    return std::nullopt;
}

FileContents readNamedText(Text text, const ReadContext& context)
{
    const auto suggested = roleOf(context.path);
    if (auto dump = readDump(text, context))
        return std::move(*dump);
    if (suggested == FileRole::Code && !holdsReflectionMacros(text))
        return readCode(text, context);
    if (suggested == FileRole::Header || (holdsReflectionMacros(text) && !text.contains('\0')))
        return readHeader(text, context);
    return unknownFormat();
}

} // namespace

std::optional<FileRole> roleOf(Text fileName)
{
    static constexpr std::pair<Text, FileRole> endings[] = {
        {".h", FileRole::Header},         {".cpp", FileRole::Code},         {".uasset", FileRole::Asset},
        {".umap", FileRole::Asset},       {".cc", FileRole::Code},          {".inl", FileRole::Code},
        {".hpp", FileRole::PossibleDump}, {".t3d", FileRole::TextExport},   {".copy", FileRole::PossibleDump},
        {".txt", FileRole::PossibleDump}, {".log", FileRole::PossibleDump}, {".dump", FileRole::PossibleDump},
        {".ini", FileRole::Ini}};
    // macOS leaves a "._" companion beside each file that it copies to another file system.
    if (endsWithIgnoringCase(fileName, ".generated.h") || fileName.starts_with("._"))
        return std::nullopt;
    for (const auto& [ending, role] : endings) {
        if (endsWithIgnoringCase(fileName, ending))
            return role;
    }
    return std::nullopt;
}

FileContents readText(Text text, FileRole role, const ReadContext& context)
{
    if (role == FileRole::Ini || (role == FileRole::Named && roleOf(context.path) == FileRole::Ini))
        return readIni(text);
    if (looksLikeDumper7(text))
        return readDumper7(text, context);
    if (role == FileRole::Header)
        return readHeader(text, context);
    if (looksLikeGeneratedCode(text))
        return readGeneratedCode(text, context);
    if (role == FileRole::Code)
        return readCode(text, context);
    if (role == FileRole::Named)
        return readNamedText(text, context);
    if (endsWithIgnoringCase(context.path, ".hpp") && holdsReflectionMacros(text))
        return readHeader(text, context);
    return readDump(text, context).value_or(role == FileRole::TextExport ? notATextExport(text) : FileContents());
}

bool looksLikeDump(Text head)
{
    return looksLikeTextExport(head) || looksLikeTextDump(head) || looksLikeDumper7(head);
}

} // namespace propscope
