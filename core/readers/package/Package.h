#pragma once

#include "core/base/Pool.h"
#include "core/model/AssetFacts.h"
#include "core/readers/package/Summary.h"

#include <span>

namespace propscope::asset {

/// An FName. The text is a view of the package's name table.
struct Name {
    Text base;
    /// 0 for none; n stands for the suffix `_<n - 1>`.
    std::int32_t number = 0;

    bool is(Text other) const { return number == 0 && equalsIgnoringCase(base, other); }
    std::string toString() const;
    Text keptIn(Pool& pool) const { return number > 0 ? pool.keep(toString()) : pool.keep(base); }
};

/// An FPackageIndex: zero is null, positive numbers count the exports and negative ones the imports.
enum class Ref : std::int32_t { Null = 0 };

struct Import {
    Ref outer = Ref::Null;
    Name name;
};

struct Export {
    Ref self = Ref::Null;
    Ref type = Ref::Null;
    Ref outer = Ref::Null;
    Name name;
    /// The name of `type`, such as "Function".
    Text className;
    bool isClassDefaults = false;
    std::int64_t offset = 0;
    std::int64_t size = 0;
};

/// The tables of a package. Every name and reference that it hands out lies within them.
class Package {
public:
    Package(PackageFile& file, const Summary& summary);
    Package(const Package&) = delete;
    Package& operator=(const Package&) = delete;

    const Summary& summary() const { return m_summary; }
    const Versions& versions() const { return m_summary.versions; }
    std::span<const Export> exports() const { return m_exports; }
    /// Null for an import and for Ref::Null.
    const Export* exportOf(Ref ref) const;
    std::vector<const Export*> exportsOfClass(Text className) const;
    /// The last export in the chain of its outers, which may be itself.
    const Export* outermostOf(const Export& object) const;

    /// Reads a part that the asset can do without. If it is damaged, the result is false and the file stays sound.
    template <typename Read>
    bool attempt(Read read) const
    {
        return m_file.attempt(read);
    }
    Cursor at(std::int64_t offset) const { return m_whole.from(offset); }
    Cursor dataOf(const Export& object) const { return at(object.offset).take(object.size); }
    Name readName(Cursor& in) const;
    Ref readRef(Cursor& in) const;
    /// An FSoftObjectPath, with its package. "None" if it is null.
    std::string readSoftPath(Cursor& in) const;

    /// Whether anything in the package uses the name.
    bool hasName(Text name) const;
    std::vector<NameHash> nameHashes() const;
    /// "None" for Ref::Null.
    Name nameOf(Ref ref) const;
    /// `/Script/Engine.Actor` for an import. An export's path lacks the package, whose name old files do not hold:
    /// `BP_Door_C:Open`.
    std::string pathOf(Ref ref) const;

private:
    void readNames();
    void readImports();
    void readExports();
    std::string readSpelledPath(Cursor& in) const;
    Ref outerOf(Ref ref) const;
    /// A few bytes can stand for a long text, which must not let a small file fill the memory.
    void chargeFor(Text text) const;

    PackageFile& m_file;
    Cursor m_whole;
    Summary m_summary;
    /// The names stand one after the other, so that a table costs two allocations whatever its length.
    std::string m_nameText;
    std::vector<std::size_t> m_nameBounds{0};
    std::vector<Import> m_imports;
    std::vector<Export> m_exports;
    /// Read when the first is asked for.
    mutable std::optional<std::vector<std::string>> m_softPaths;
};

} // namespace propscope::asset
