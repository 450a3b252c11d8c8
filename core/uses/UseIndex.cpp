#include "core/uses/UseIndex.h"

#include "core/base/Parallel.h"
#include "core/uses/UseLinker.h"

namespace propscope {
namespace {

bool isAsset(const SourceFile& file)
{
    return file.origin == Origin::Project && file.contents->format == Format::Asset;
}

/// Whether a use of the subject's last member is one of the subject.
bool concerns(const Project& project, const LinkedUse& use, const Subject& subject)
{
    const bool isOnStruct = subject.object->kind() == TypeKind::Struct;
    if (isOnStruct)
        return !std::ranges::search(use.path, subject.path).empty();
    if (!use.object)
        return false;
    // A pin or a line of C++ does not tell which property holds its struct.
    if (use.object->kind() == TypeKind::Struct && use->kind != UseKind::Value)
        return true;
    const auto start = std::ranges::search(use.path, subject.path).begin();
    if (start == use.path.end())
        return false;
    // A binding or a track may reach the object through other members.
    const bool isDirect = start == use.path.begin() && (use->kind != UseKind::Binding || !use.member.contains('.'));
    if (isDirect && !areRelated(*use.object, *subject.object))
        return false;
    if (!subject.holder || !use->object)
        return true;
    const Type* host = use->object->hostType.empty() ? nullptr : project.findType(use->object->hostType, use.file);
    return host && areRelated(*host, subject.outermostObject());
}

} // namespace

std::string LinkedUse::subject() const
{
    if (function)
        return concat(functionOwner->name(), "::", function->name);
    if (match == Match::None)
        return {};
    // The path is broken where a function or an unknown struct lies on the way.
    auto first = path.end() - 1;
    const auto holds = [](const Property& outer, const Property& inner) {
        const Type* target = outer.type.value.target;
        return target && derivesFrom(*target, *inner.owner);
    };
    while (first != path.begin() && holds(*first[-1], **first))
        --first;
    std::string name = concat((*first)->owner->name(), "::", (*first)->name());
    while (++first != path.end())
        name.append(".").append((*first)->name());
    return name;
}

UseIndex::UseIndex(ProjectPtr project, std::vector<IndexedFile> files, int jobs)
    : m_project(std::move(project)), m_files(std::move(files)), m_linked(m_files.size())
{
    const LinkTables tables(*m_project, m_files);
    forEachInParallel(m_files.size(), jobs, [&](std::size_t at) {
        m_linked[at].uses = linkUses(*m_project, tables, m_files[at], m_linked[at].pool);
    });
    for (const LinkedFile& file : m_linked) {
        for (const LinkedUse& use : file.uses) {
            if (use.function)
                m_byMember[use.function].push_back(&use);
            // The properties on the way to a nested value have entries of their own.
            for (const Property* property : use.isNested ? use.path.last(use.property() ? 1 : 0) : use.path) {
                if (UseList& list = m_byMember[property]; list.empty() || list.back() != &use)
                    list.push_back(&use);
            }
        }
    }
    m_isOfReport = m_files.empty() && std::ranges::any_of(m_project->files(), [](const SourceFile& file) {
                       return file.origin == Origin::Project && file.absolutePath.empty();
                   });
    for (const SourceFile& file : m_project->files()) {
        const FileUses* contents = isAsset(file) ? contentsOf(file) : nullptr;
        const bool wasPassedOver = isAsset(file) && !contents && file.contents->asset.names.empty();
        if (wasPassedOver || (contents && !contents->diagnostics.empty()))
            m_unread.push_back(&file);
    }
}

std::optional<std::size_t> UseIndex::positionOf(const SourceFile& file) const
{
    const auto found = std::ranges::lower_bound(m_files, &file, std::less(), &IndexedFile::file);
    if (found == m_files.end() || found->file != &file)
        return std::nullopt;
    return static_cast<std::size_t>(found - m_files.begin());
}

const FileUses* UseIndex::contentsOf(const SourceFile& file) const
{
    const std::optional<std::size_t> position = positionOf(file);
    return position ? m_files[*position].contents.get() : nullptr;
}

std::span<const LinkedUse> UseIndex::in(const SourceFile& file) const
{
    const std::optional<std::size_t> position = positionOf(file);
    return position ? m_linked[*position].uses : std::span<const LinkedUse>();
}

UseList UseIndex::all() const
{
    UseList uses;
    for (const LinkedFile& file : m_linked) {
        for (const LinkedUse& use : file.uses) {
            if (!use.isNested)
                uses.push_back(&use);
        }
    }
    return uses;
}

std::span<const LinkedUse* const> UseIndex::of(const Property& property) const
{
    const auto found = m_byMember.find(&property);
    return found == m_byMember.end() ? std::span<const LinkedUse* const>() : found->second;
}

std::span<const LinkedUse* const> UseIndex::of(const FunctionDecl& function) const
{
    const auto found = m_byMember.find(&function);
    return found == m_byMember.end() ? std::span<const LinkedUse* const>() : found->second;
}

UseList UseIndex::of(const Subject& subject) const
{
    UseList uses;
    std::ranges::copy_if(of(subject.leaf()), std::back_inserter(uses),
                         [&](const LinkedUse* use) { return concerns(*m_project, *use, subject); });
    return uses;
}

UseList UseIndex::of(const Selection& selection) const
{
    if (selection.property)
        return of(*selection.property);
    UseList uses;
    const auto append = [&](const auto& member) { std::ranges::copy(of(member), std::back_inserter(uses)); };
    if (selection.function) {
        append(*selection.function);
    } else if (selection.type) {
        std::ranges::for_each(selection.type->properties, append);
        std::ranges::for_each(selection.type->plainMembers, append);
        std::ranges::for_each(selection.type->decl->functions, append);
        std::ranges::sort(uses, {}, [](const LinkedUse* use) { return std::pair(use->file, use); });
        uses.erase(std::ranges::unique(uses).begin(), uses.end());
    }
    return uses;
}

Message UseIndex::incompleteness() const
{
    if (m_isOfReport)
        return Phrase("uses-of-report", "A saved report holds no uses. Open the project itself.");
    if (m_unread.empty())
        return {};
    const SourceFile& first = *m_unread.front();
    const FileUses* contents = contentsOf(first);
    const std::vector<Diagnostic>& causes = contents ? contents->diagnostics : first.contents->diagnostics;
    return {Phrase("uses-incomplete", "This may be incomplete. Assets that could not be read in full: %1. %2: %3"),
            m_unread.size(), first.path, causes.empty() ? Message() : causes.front().message};
}

} // namespace propscope
