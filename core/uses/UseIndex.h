#pragma once

#include "core/model/Subject.h"
#include "core/model/Use.h"
#include "core/uses/StoredMember.h"

#include <unordered_map>

namespace propscope {

struct LinkedUse {
    const Use* use = nullptr;
    const SourceFile* file = nullptr;
    /// The type in which the member was looked up. Null if that was not found.
    const Type* object = nullptr;
    /// The type in which the last part of `member` that was tried was looked up.
    const Type* holder = nullptr;
    /// The properties that `member` names, as far as they were found.
    std::span<const Property* const> path;
    const FunctionDecl* function = nullptr;
    const Type* functionOwner = nullptr;
    /// As stored. A struct's member follows the stored value that holds it: `Lamps[2].Rate`.
    Text member;
    const Value* value = nullptr;
    /// None unless all of `member` was found.
    Match match = Match::None;
    /// A member inside a stored value, which has an entry of its own.
    bool isNested = false;
    /// For a track: `object` is the class of the bound object itself, and not only what the sequence recorded.
    bool isObjectCertain = false;

    const Use* operator->() const { return use; }
    /// What the last part of `member` names. Null for a function and for what was not found.
    const Property* property() const
    {
        return match == Match::None || function || path.empty() ? nullptr : path.back();
    }
    /// With the declaring type: "ALamp::Flicker.Rate". Empty if the member was not found.
    std::string subject() const;
    Location location() const { return {file, use->line}; }
};

using UseList = std::vector<const LinkedUse*>;

struct IndexedFile {
    const SourceFile* file = nullptr;
    /// Never null. An asset's is shared between indexes while the file is unchanged.
    std::shared_ptr<const FileUses> contents;
};

/// Where a project's members are used. Immutable, so any thread may use it. It keeps its Project alive.
class UseIndex {
public:
    /// `files` are in the order of the project's.
    UseIndex(ProjectPtr project, std::vector<IndexedFile> files, int jobs = 0);
    UseIndex(const UseIndex&) = delete;
    UseIndex& operator=(const UseIndex&) = delete;

    const Project& project() const { return *m_project; }
    /// With their objects, graphs and tracks.
    std::span<const IndexedFile> files() const { return m_files; }
    /// Null for a file that was not read for the index.
    const FileUses* contentsOf(const SourceFile& file) const;
    /// By file and position. Nested ones follow the value that holds them.
    std::span<const LinkedUse> in(const SourceFile& file) const;
    /// All but the nested ones.
    UseList all() const;

    /// On any object. Includes the tracks and bindings whose path leads through the property.
    std::span<const LinkedUse* const> of(const Property& property) const;
    std::span<const LinkedUse* const> of(const FunctionDecl& function) const;
    /// The uses of the whole path that can concern an object of the subject's type: on it, its ancestors and its
    /// descendants.
    UseList of(const Subject& subject) const;
    /// For a type alone, the uses of the members that it declares.
    UseList of(const Selection& selection) const;

    /// The project's assets that could not be read, wholly or in part. While there are any, nothing may be called
    /// unused.
    std::span<const SourceFile* const> unreadAssets() const { return m_unread; }
    bool isComplete() const { return m_unread.empty() && !m_isOfReport; }
    /// Says why uses may be missing. Empty if none can be.
    Message incompleteness() const;

private:
    struct LinkedFile {
        Pool pool;
        std::vector<LinkedUse> uses;
    };
    std::optional<std::size_t> positionOf(const SourceFile& file) const;

    ProjectPtr m_project;
    std::vector<IndexedFile> m_files;
    /// Beside m_files.
    std::vector<LinkedFile> m_linked;
    /// By Property or FunctionDecl.
    std::unordered_map<const void*, UseList> m_byMember;
    std::vector<const SourceFile*> m_unread;
    /// The project was opened from a saved report, whose files are not at hand.
    bool m_isOfReport = false;
};

using UseIndexPtr = std::shared_ptr<const UseIndex>;

} // namespace propscope
