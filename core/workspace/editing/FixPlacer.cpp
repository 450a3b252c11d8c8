#include "core/workspace/editing/FixPlacer.h"

#include "core/workspace/discovery/FileSystem.h"

#include <QByteArrayView>

namespace propscope {
namespace {

/// That of the line at `at`, else of the line before, else LF. The decoder has made LF of a bare CR.
Text lineEndNear(const EditableFile& file, std::size_t at)
{
    const Text text = file.text;
    const std::size_t feed = text.find('\n', at) != Text::npos ? text.find('\n', at) : text.rfind('\n');
    if (feed == Text::npos)
        return "\n";
    if (text.substr(0, feed).ends_with('\r'))
        return "\r\n";
    const Text rest = Text(*file.bytes).substr(file.offsets.of(feed));
    return rest.starts_with(file.encoding.encode("\r").value_or("\r")) ? "\r" : "\n";
}

std::string withLineEnds(Text lines, Text ending)
{
    std::string result;
    for (const char character : lines)
        result += character == '\n' ? ending : Text(&character, 1);
    return result;
}

std::string fileDiff(const EditableFile& file, Text text, const LineStarts& lines,
                     std::span<const Replacement> replacements)
{
    std::ptrdiff_t growth = 0;
    const auto lineAt = [&lines](std::size_t at) { return lines.lineAt(at); };
    return diffHeader(file.path, !file.bytes) + diffHunks(text, replacements, {1}, growth, lineAt);
}

Message noTextToEdit(const TextEdit& edit)
{
    return {Phrase("fix-has-no-text", "The source text of %1 is not at hand, so this fix has to be made by hand."),
            edit.place()};
}

} // namespace

EditableFile::EditableFile(FileChange unchanged, Text encodingSetting)
    : path(std::move(unchanged.path)), absolutePath(std::move(unchanged.absolutePath)),
      bytes(std::move(unchanged.before)), encoding(bytes ? Text(*bytes) : Text(), encodingSetting), offsets(encoding)
{
    std::string storage;
    text = encoding.decode(storage).text;
    lines = LineStarts(text);
    isTextToGit = bytes && !bytes->contains('\0');
    isUtf8 = isTextToGit && QByteArrayView(*bytes).isValidUtf8();
    if (isTextToGit)
        linesOfBytes = LineStarts(*bytes);
}

PlacedEdits placedIn(std::shared_ptr<const EditableFile> file, std::vector<Replacement> replacements)
{
    for (Replacement& replacement : replacements)
        replacement.text = withLineEnds(replacement.text, lineEndNear(*file, replacement.span.begin));
    return {std::move(file), std::move(replacements)};
}

std::vector<Replacement> PlacedEdits::inBytes() const
{
    const TextEncoding& encoding = file->encoding;
    std::vector<Replacement> result;
    result.reserve(replacements.size());
    // Text that cannot be encoded goes missing here, which verification notices.
    for (const auto& [span, text] : replacements)
        result.push_back({Span::between(file->offsets.of(span.begin), file->offsets.of(span.end)),
                          encoding.encode(text).value_or("")});
    return result;
}

std::string PlacedEdits::diff() const
{
    return file->isUtf8 ? patch() : fileDiff(*file, file->text, file->lines, replacements);
}

std::string PlacedEdits::patch() const
{
    return file->isTextToGit ? fileDiff(*file, *file->bytes, file->linesOfBytes, inBytes()) : diff();
}

FixPlacer::FixPlacer(const Project& project) : m_project(&project)
{
    for (const SourceFile& file : project.files()) {
        if (file.origin == Origin::Project)
            m_sources.emplace(file.path, &file);
    }
}

std::expected<std::shared_ptr<const EditableFile>, Message> FixPlacer::open(const TextEdit& edit)
{
    if (const auto opened = m_opened.find(edit.path); opened != m_opened.end())
        return opened->second;
    const auto found = m_sources.find(edit.path);
    const SourceFile* source = found == m_sources.end() ? nullptr : found->second;
    // The files named in a saved report have no place on this disk, and so neither has a new one beside them.
    const bool isOnDisk = std::ranges::any_of(
        m_sources, [source](const auto& entry) { return !(source ? source : entry.second)->absolutePath.empty(); });
    if (!isOnDisk)
        return std::unexpected(noTextToEdit(edit));

    const std::string absolutePath = source ? source->absolutePath : concat(m_project->info().root, "/", edit.path);
    auto bytes = currentBytes(absolutePath, edit.path);
    if (!bytes)
        return std::unexpected(bytes.error());
    if (source && (!*bytes || stampOf(absolutePath) != source->stamp))
        return std::unexpected(changedSinceRead(edit.path));
    return m_opened[edit.path] = std::make_shared<const EditableFile>(
               FileChange{edit.path, absolutePath, std::move(*bytes)}, m_project->info().encoding);
}

std::expected<Placement, Message> FixPlacer::place(const Fix& fix)
{
    if (fix.textEdits.empty())
        return std::unexpected(Message(
            Phrase("fix-is-for-editor", "This fix changes a Blueprint, so make it in the editor. %1"), fix.message));
    PlacementMerger merger;
    for (const TextEdit& edit : fix.textEdits) {
        if (edit.anchor == TextEdit::Anchor::None)
            return std::unexpected(noTextToEdit(edit));
        const auto file = open(edit);
        if (!file)
            return std::unexpected(file.error());
        EditPlacer& placer = m_placers.try_emplace(file->get(), (*file)->text, m_project->version()).first->second;
        auto replacements = placer.place(edit);
        if (!replacements && edit.anchor == TextEdit::Anchor::Excerpt)
            return std::unexpected(changedSinceRead(edit.path));
        if (!replacements)
            return std::unexpected(
                Message(Phrase("fix-has-no-place",
                               "No safe place for the edit of %1 was found at %2, so it has to be made by hand."),
                        edit.name, edit.place()));
        if (!merger.add({placedIn(*file, std::move(*replacements))}))
            return std::unexpected(Message(
                Phrase("fix-overlaps", "Two edits change the same text at %1, so they have to be made by hand."),
                edit.place()));
    }
    return merger.merged();
}

std::string FixPlacer::diffOrPreview(const Fix& fix)
{
    const auto placement = place(fix);
    return placement ? diffOf(*placement) : fix.diff;
}

bool PlacementMerger::add(const Placement& more)
{
    std::vector<std::pair<Arrivals*, Arrivals::iterator>> added;
    bool overlaps = false;
    for (const PlacedEdits& edits : more) {
        Arrivals& arrivals = m_files.try_emplace(edits.file->path, OfFile{edits.file}).first->second.arrivals;
        for (const Replacement& replacement : edits.replacements) {
            const auto [at, isNew] = arrivals.try_emplace(replacement, arrivals.size());
            if (isNew)
                added.emplace_back(&arrivals, at);
            overlaps |= at != arrivals.begin() && std::prev(at)->first.span.end > replacement.span.begin;
            overlaps |= std::next(at) != arrivals.end() && replacement.span.end > std::next(at)->first.span.begin;
        }
    }
    if (overlaps) {
        for (const auto& [arrivals, at] : added)
            arrivals->erase(at);
    }
    return !overlaps;
}

Placement PlacementMerger::merged() const
{
    Placement placement;
    for (const OfFile& ofFile : std::views::values(m_files)) {
        std::vector<Replacement> replacements(ofFile.arrivals.size());
        for (const auto& [replacement, arrival] : ofFile.arrivals)
            replacements[arrival] = replacement;
        putInOrder(replacements);
        if (!replacements.empty())
            placement.push_back({ofFile.file, std::move(replacements)});
    }
    return placement;
}

std::string diffOf(const Placement& placement)
{
    std::string diff;
    for (const PlacedEdits& edits : placement)
        diff += edits.diff();
    return diff;
}

std::string patchOf(const Placement& placement)
{
    std::string patch;
    for (const PlacedEdits& edits : placement)
        patch += edits.patch();
    return patch;
}

} // namespace propscope
