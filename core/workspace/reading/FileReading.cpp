#include "core/workspace/reading/FileReading.h"

#include "core/base/Decode.h"
#include "core/base/QtText.h"
#include "core/readers/code/CodeReader.h"
#include "core/readers/dumps/dumper7/Dumper7Reader.h"
#include "core/readers/dumps/generated/GeneratedReader.h"
#include "core/readers/dumps/textdump/TextDumpReader.h"
#include "core/readers/dumps/textexport/TextExportReader.h"
#include "core/readers/header/HeaderReader.h"
#include "core/readers/package/blueprint/AssetReader.h"

#include <QDateTime>
#include <QFile>

namespace propscope {
namespace {

FileContents refusal(Message why)
{
    FileContents contents;
    contents.diagnostics.emplace_back(Severity::Error, Line(), std::move(why));
    return contents;
}

FileContents unknownFormat()
{
    return refusal(
        Phrase("unknown-format",
               "This is no format that Propscope reads. It reads C++ headers and sources, .uproject and .uplugin "
               "files, Blueprint assets (.uasset, .umap), Blueprint text exports (.T3D, .COPY), UnrealHeaderTool's "
               ".gen.cpp files, Dumper-7 SDK headers, text dumps with PropertyFlags lines, and its own JSON reports."));
}

bool holdsReflectionMacros(Text text)
{
    return std::ranges::any_of(std::initializer_list<Text>{"UPROPERTY", "UCLASS", "USTRUCT", "UENUM", "UINTERFACE"},
                               [text](Text macro) { return text.contains(macro); });
}

std::optional<FileContents> readDump(Text text, const ReadContext& context)
{
    if (looksLikeTextExport(text))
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

/// Kept from file to file, so that reading one allocates nothing.
std::string& byteStorage()
{
    thread_local std::string bytes;
    return bytes;
}

FileContents readBytes(Text bytes, FileRole role, const ReadContext& context)
{
    thread_local std::string decoded;
    return readText(decodeText(bytes, decoded), role, context);
}

FileContents readOpenFile(QFile& file, std::size_t size, FileRole role, const ReadContext& context)
{
    constexpr qint64 headLength = 64;
    const bool isAsset =
        role == FileRole::Named ? looksLikeAsset(viewOf(file.peek(headLength))) : role == FileRole::Asset;
    if (isAsset)
        return readAsset(file, context);
    if (size > kLargestTextFile) {
        if (role == FileRole::PossibleDump)
            return {};
        return refusal({Phrase("file-too-large", "The file has %1 MB. Text files over %2 MB are not read."),
                        (size + (1U << 20) - 1) >> 20, kLargestTextFile >> 20});
    }
    std::string& bytes = byteStorage();
    if (bytes.size() < size)
        bytes.resize(size);
    const qint64 length = file.read(bytes.data(), static_cast<qint64>(size));
    if (length < 0)
        return refusal({Phrase("unreadable-file", "The file cannot be read: %1"), file.errorString().toStdString()});
    return readBytes({bytes.data(), static_cast<std::size_t>(length)}, role, context);
}

} // namespace

std::optional<FileRole> roleOf(Text fileName)
{
    static constexpr std::pair<Text, FileRole> endings[] = {
        {".h", FileRole::Header},         {".cpp", FileRole::Code},         {".uasset", FileRole::Asset},
        {".umap", FileRole::Asset},       {".cc", FileRole::Code},          {".inl", FileRole::Code},
        {".hpp", FileRole::PossibleDump}, {".t3d", FileRole::PossibleDump}, {".copy", FileRole::PossibleDump},
        {".txt", FileRole::PossibleDump}, {".log", FileRole::PossibleDump}, {".dump", FileRole::PossibleDump}};
    // macOS leaves a "._" companion beside each file that it copies to another file system.
    if (fileName.ends_with(".generated.h") || fileName.starts_with("._"))
        return std::nullopt;
    for (const auto& [ending, role] : endings) {
        if (endsWithIgnoringCase(fileName, ending))
            return role;
    }
    return std::nullopt;
}

FileContents readText(Text text, FileRole role, const ReadContext& context)
{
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
    if (context.path.ends_with(".hpp") && holdsReflectionMacros(text))
        return readHeader(text, context);
    return readDump(text, context).value_or(FileContents());
}

void readFile(SourceFile& file, FileRole role, EngineVersion version)
{
    WholeFileReader reader;
    readFile(file, role, version, reader);
}

void readFile(SourceFile& file, FileRole role, EngineVersion version, WholeFileReader& reader)
{
    const bool isText = role != FileRole::Asset && role != FileRole::Named;
    if (const auto whole =
            isText ? reader.tryToRead(file.absolutePath, kLargestTextFile, byteStorage()) : std::nullopt) {
        file.stamp = whole->stamp;
        file.contents = std::make_shared<FileContents>(readBytes(whole->bytes, role, {file.path, version}));
        return;
    }
    QFile device(toQString(file.absolutePath));
    if (!device.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        file.stamp = {};
        file.contents = std::make_shared<FileContents>(
            refusal({Phrase("unreadable-file", "The file cannot be read: %1"), device.errorString().toStdString()}));
        return;
    }
    // Stamped first: a change during the read then makes the next load read the file again. Asking the open file
    // spares the system a second walk along its path.
    file.stamp = {device.size(), device.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch()};
    file.contents = std::make_shared<FileContents>(
        readOpenFile(device, static_cast<std::size_t>(file.stamp.size), role, {file.path, version}));
}

} // namespace propscope
