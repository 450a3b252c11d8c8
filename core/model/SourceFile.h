#pragma once

#include "core/model/AssetFacts.h"
#include "core/model/Declarations.h"
#include "core/model/Ini.h"
#include "core/model/Rig.h"

namespace propscope {

/// Where sources describe the same type, the one that comes first here hides the others.
enum class Format : std::uint8_t { Header, Asset, Generated, TextExport, TextDump, Dumper7, Code, EngineFacts, Ini };

Text formatId(Format format);
Phrase formatTitle(Format format);

/// All that a reader makes of one file. Every view in it points into `pool` or at static text.
struct FileContents {
    Format format = Format::Header;
    Pool pool;
    std::vector<TypeDecl> types;
    std::vector<const CodeFact*> facts;
    /// The kinds that the saved report which describes the file does not hold.
    std::vector<const FactKind*> lackedFacts;
    std::vector<Rig> rigs;
    AssetFacts asset;
    std::vector<IniSection> sections;
    std::vector<Diagnostic> diagnostics;
    /// Another engine version could read the file differently.
    bool dependsOnVersion = false;

    /// `fact` and its text are in the pool already.
    CodeFact& addFact(CodeFact& fact, const FactKind& kind)
    {
        fact.kind = &kind;
        fact.position = static_cast<std::uint32_t>(facts.size());
        facts.push_back(&fact);
        return fact;
    }
};

enum class Origin : std::uint8_t { Project, InstalledEngine, BuiltIn };

/// From the module's entry in the .uproject or .uplugin.
enum class ModuleKind : std::uint8_t { Unknown, Runtime, Editor };

/// Tells whether a file changed since it was read. The time is in milliseconds since 1970.
struct FileStamp {
    std::int64_t size = 0;
    std::int64_t modified = 0;

    bool operator==(const FileStamp&) const = default;
};

struct SourceFile {
    /// Relative to the opened folder, with `/`.
    std::string path;
    /// Empty where there is nothing to open: built-in facts, and the files named in a saved report.
    std::string absolutePath;
    std::string module;
    std::string plugin;
    /// An asset's package, such as /Game/Doors/BP_Door.
    std::string package;
    Origin origin = Origin::Project;
    ModuleKind moduleKind = ModuleKind::Unknown;
    /// Its plugin lies in the opened game and is not marked for distribution, so it is never packaged alone.
    bool isGamesOwnPlugin = false;
    /// False for samples, backups, disabled plugins and whatever else UnrealBuildTool does not compile.
    bool isBuilt = true;
    FileStamp stamp;
    /// Never null. Shared between loads while the file is unchanged.
    std::shared_ptr<const FileContents> contents;
};

/// The reader had to skip or guess something, so that finding nothing in the file proves nothing.
bool isDamaged(const SourceFile& file);

/// Valid while the Project lives. No file means the project as a whole.
struct Location {
    const SourceFile* file = nullptr;
    Line line;

    /// "Source/Lamp.h:14", or less where less is known.
    std::string toString() const;
};

template <typename Fact>
struct Located {
    const Fact* fact = nullptr;
    const SourceFile* file = nullptr;

    const Fact* operator->() const { return fact; }
    Location location() const { return {file, fact->line}; }
    operator Located<CodeFact>() const
        requires(!std::is_same_v<Fact, CodeFact>)
    {
        return {fact, file};
    }
};
using LocatedFact = Located<CodeFact>;

} // namespace propscope
