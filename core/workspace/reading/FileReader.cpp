#include "core/workspace/reading/FileReader.h"

#include "core/base/Decode.h"
#include "core/base/InputFile.h"
#include "core/base/QtText.h"
#include "core/readers/ReadScratch.h"
#include "core/readers/package/blueprint/AssetReader.h"
#include "core/workspace/reading/Damage.h"

namespace propscope {
namespace {

FileContents unreadable(const InputFile& device)
{
    return refusal(Severity::Error,
                   {Phrase("unreadable-file", "The file cannot be read: %1"), device.errorString().toStdString()});
}

void warnOfTypesInHpp(const SourceFile& file, FileContents& contents)
{
    const bool isInModule = !file.module.empty() && !file.module.starts_with('/');
    if (isInModule && contents.format == Format::Header && !contents.types.empty() &&
        endsWithIgnoringCase(file.path, ".hpp"))
        contents.diagnostics.emplace_back(
            Severity::Warning, contents.types.front().line,
            Message(Phrase("type-in-hpp", "UnrealHeaderTool is given only .h files, so %1 is not reflected. Rename the "
                                          "file to end in .h."),
                    contents.types.front().name));
}

} // namespace

FileReader::FileReader(const ProjectInfo& info) : m_info(info), m_scratch(std::make_unique<ReadScratch>()) {}

FileReader::~FileReader() = default;

void FileReader::read(SourceFile& file, FileRole role)
{
    InputFile device(file.absolutePath);
    // Stamped first: a change during the read then makes the next load read the file again.
    file.stamp = {device.size(), device.modified()};
    file.contents =
        std::make_shared<FileContents>(device.isOpen() ? readOpenFile(device, file, role) : unreadable(device));
}

FileContents FileReader::readOpenFile(InputFile& device, const SourceFile& file, FileRole role)
{
    constexpr qint64 headLength = qint64{64} << 10;
    if (role == FileRole::Asset || (role == FileRole::Named && looksLikeAsset(viewOf(device.peek(headLength)))))
        return readAsset(device, {file.path, m_info.version});
    const auto size = static_cast<std::size_t>(file.stamp.size);
    if (size > kLargestTextFile) {
        if (role == FileRole::PossibleDump && !looksLikeDump(decodeText(viewOf(device.peek(headLength)), m_decoded)))
            return {};
        return refusal(Severity::Error,
                       {Phrase("file-too-large", "The file has %1 MB. Text files over %2 MB are not read."),
                        (size + (1U << 20) - 1) >> 20, kLargestTextFile >> 20});
    }
    if (m_bytes.size() < size)
        m_bytes.resize(size);
    const qint64 length = device.read(m_bytes.data(), file.stamp.size);
    if (length < 0)
        return unreadable(device);
    // Windows lets nobody move another file over this one while it is open.
    device.close();
    FileContents contents = readBytes(file.path, {m_bytes.data(), static_cast<std::size_t>(length)}, role);
    warnOfTypesInHpp(file, contents);
    return contents;
}

FileContents FileReader::readBytes(Text path, Text bytes, FileRole role)
{
    const TextEncoding encoding(bytes, m_info.encoding);
    const auto [text, isWhole] = encoding.decode(m_decoded);
    FileContents contents = readText(text, role, {path, m_info.version, m_scratch.get()});
    // Whatever is wrong with a log or a note is no concern of ours.
    if (role == FileRole::PossibleDump && contents.types.empty() && contents.diagnostics.empty())
        return contents;
    const bool isUnknown = std::ranges::count(contents.diagnostics, Text("unknown-format"), &Diagnostic::id) > 0;
    if (role == FileRole::Named && isUnknown)
        return contents;

    std::optional<Diagnostic> damage = findZeroBytes(text);
    // The C++ lexer finds conflicts itself.
    if (!damage && (isUnknown || (contents.format != Format::Header && contents.format != Format::Code)))
        damage = findMergeConflict(text);
    if (damage && isUnknown)
        contents.diagnostics.clear();
    if (!damage && !isWhole)
        damage = undecodableText(text, encoding.name());
    if (damage && std::ranges::count(contents.diagnostics, damage->id, &Diagnostic::id) == 0)
        contents.diagnostics.push_back(std::move(*damage));
    return contents;
}

} // namespace propscope
