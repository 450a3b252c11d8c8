#pragma once

#include "core/model/Project.h"

#include <unordered_map>

namespace propscope {

enum class RedirectKind : std::uint8_t { Object, Class, Struct, Enum, Function, Property, Package };
using RedirectKinds = EnumSet<RedirectKind, std::uint8_t>;

/// The kind of redirect that applies to the type itself.
RedirectKind redirectKindOf(const Type& type);

/// `[/Package.][Outer.]Name`. Any part may be empty.
struct ObjectName {
    std::string package;
    std::string outer;
    std::string name;

    /// A colon may stand for a dot.
    static ObjectName parse(Text text);
    static ObjectName ofMember(const Type& owner, Text member);
    std::string toString() const;
    bool operator==(const ObjectName&) const = default;
};

/// One entry of [CoreRedirects], or of the older forms.
struct Redirect {
    enum class Match : std::uint8_t { Whole, Substring, Prefix, Suffix };
    struct ValueChange {
        std::string oldValue;
        std::string newValue;
    };

    RedirectKind kind = RedirectKind::Class;
    /// An empty part matches anything.
    ObjectName oldName;
    /// An empty part stays as it is.
    ObjectName newName;
    Match match = Match::Whole;
    /// Of enumerators or subobjects.
    std::vector<ValueChange> valueChanges;
    /// It changes the class of stored objects, but no reference to the class.
    bool instanceOnly = false;
    /// It only silences the warning about something that is gone.
    bool removed = false;
    Location location;

    bool matches(const ObjectName& name) const;
    ObjectName appliedTo(const ObjectName& name) const;
};

struct RedirectedName {
    ObjectName name;
    /// The last redirect that changed the name; null if none did.
    const Redirect* by = nullptr;
};

/// A project's Core Redirects and redirector assets.
class Redirects {
public:
    /// `redirects` is in the order of loading.
    Redirects(std::vector<Redirect> redirects, std::span<const SourceFile> files);

    std::span<const Redirect> all() const { return m_redirects; }
    bool empty() const { return m_redirects.empty() && m_redirectors.empty(); }

    /// Applies the matching redirects once each, the most specific first, as the engine does: A to B and B to C do
    /// not take A to C.
    RedirectedName apply(RedirectKinds kinds, ObjectName name) const;
    /// Where a stored object path leads, through redirects and then redirector assets. A cycle leads nowhere new.
    std::string path(RedirectKinds kinds, Text stored) const;
    /// The class that an object stored with that class becomes: InstanceOnly redirects count too.
    std::string instanceClassPath(Text stored) const;
    /// What a property or function stored for an object of `type` is called now, and on which class. The class and
    /// then each parent is tried.
    RedirectedName member(RedirectKind kind, const Type& type, Text stored) const;
    /// The present name of a stored enumerator, with or without `EType::`. A view of `stored` or of a redirect.
    Text enumerator(const Type& type, Text stored) const;
    /// The redirects of those kinds, and of packages, whose OldName fits, the most specific first.
    std::vector<const Redirect*> matching(RedirectKinds kinds, const ObjectName& name) const;

private:
    std::vector<Redirect> m_redirects;
    /// By the last part of OldName, in lower case. Those that match parts of names are under the empty key.
    std::unordered_map<std::string, std::vector<const Redirect*>> m_byOldName;
    /// Enum redirects that change values, by the enum's present name in lower case.
    std::unordered_map<std::string, std::vector<const Redirect*>> m_valueChanges;
    /// Targets by object path in lower case.
    std::unordered_map<std::string, std::string> m_redirectors;
};

} // namespace propscope
