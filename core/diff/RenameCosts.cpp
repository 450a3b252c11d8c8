#include "core/diff/Diff.h"
#include "core/model/EngineNames.h"
#include "core/uses/UseIndex.h"
#include "core/uses/values/ValueText.h"

#include <map>

namespace propscope {
namespace {

bool costsValues(const Change& change)
{
    return change.rename && !change.rename->isRedirected;
}

/// The type whose member the last part of the use is, whether or not it still has that member.
const Type* holderOfValue(const LinkedUse& use)
{
    if (use.property())
        return use.property()->owner;
    return use.path.empty() ? use.object : use.path.back()->type.value.target;
}

/// Finds the renames that a stored value depends on, by the names that the asset has for it.
class LostNames {
public:
    explicit LostNames(std::vector<Change>& changes)
    {
        for (Change& change : changes) {
            if (!costsValues(change))
                continue;
            const ObjectName& old = change.rename->oldName;
            m_renames.emplace(lowered(old.outer.empty() ? old.toString() : concat(old.outer, ".", old.name)),
                              &*change.rename);
        }
    }

    Rename* renameThatLoses(const LinkedUse& use) const
    {
        const Text member = use.member.substr(use.member.rfind('.') + 1);
        for (const Type* type = holderOfValue(use); type; type = type->parent) {
            if (Rename* rename = named(concat(engineName(*type), ".", member.substr(0, member.find('[')))))
                return rename;
        }
        if (use.isNested)
            return nullptr;
        Rename* rename = ofPath(use->owner);
        for (const Type* type = use.object; type && type->isBlueprint() && !rename; type = type->parent)
            rename = ofPath(type->decl->parent);
        const Type* declared = use.property() ? use.property()->type.value.target : nullptr;
        if (!rename && declared && declared->kind() == TypeKind::Struct)
            rename = named(concat(packageOf(*declared), ".", use.value->type));
        return rename;
    }

private:
    Rename* named(Text name) const
    {
        const auto found = m_renames.find(lowered(name));
        return found == m_renames.end() ? nullptr : found->second;
    }

    Rename* ofPath(Text path) const
    {
        Rename* ofType = named(path);
        return ofType ? ofType : named(path.substr(0, path.find('.')));
    }

    std::map<std::string, Rename*> m_renames;
};

} // namespace

ProjectPtr sideWithRenameCosts(const std::vector<Change>& changes, const ProjectPtr& before, const ProjectPtr& after)
{
    const auto isAssetOnDisk = [](const SourceFile& file) {
        return file.contents->format == Format::Asset && !file.absolutePath.empty();
    };
    if (std::ranges::none_of(changes, costsValues))
        return nullptr;
    if (std::ranges::any_of(after->files(), isAssetOnDisk))
        return after;
    return std::ranges::any_of(before->files(), isAssetOnDisk) ? before : nullptr;
}

void addRenameCosts(std::vector<Change>& changes, const UseIndex& index)
{
    const LostNames names(changes);
    for (Change& change : changes) {
        if (costsValues(change))
            change.rename->lostValues.emplace();
    }
    for (const IndexedFile& file : index.files()) {
        for (const LinkedUse& use : index.in(*file.file)) {
            Rename* rename = use->kind == UseKind::Value && use.value ? names.renameThatLoses(use) : nullptr;
            if (rename)
                rename->lostValues->push_back({file.file->path, std::string(use->place), std::string(use.member),
                                               shownValue(index.project(), use.property(), *use.value)});
        }
    }
}

} // namespace propscope
