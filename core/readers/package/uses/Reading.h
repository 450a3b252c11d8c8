#pragma once

#include "core/model/Use.h"
#include "core/readers/package/values/ValueReader.h"

#include <map>
#include <set>

namespace propscope::asset {

/// What the readers of one package's uses share.
class Reading {
public:
    Reading(const Package& tables, FileUses& output);

    /// Nothing for an export that is damaged, which is then reported.
    std::optional<Object> open(const Export& object);
    std::optional<Object> open(Ref ref);
    void noteDamage(const Export& object) { m_damaged.insert(object.self); }
    /// Adds the diagnostics.
    void finish();

    Text keep(Text text) { return contents.pool.keep(text); }
    /// As Project::findType takes it. Empty for a null reference.
    Text typeName(Ref type);
    /// The Blueprint that the export lies in. Empty if there is none.
    Text blueprintOf(const Export& object);
    /// Of a list of strings.
    Text dottedPath(const Value& parts);
    /// The export of that name directly inside `outer`.
    const Export* childOf(Ref outer, Text name);

    const Package& package;
    FileUses& contents;
    ValueReader values;

private:
    std::map<Ref, Text> m_typeNames;
    /// By outer and lower-case name. Filled when first needed.
    std::map<std::pair<Ref, std::string>, const Export*> m_children;
    std::set<Ref> m_damaged;
};

/// Also gives the gameplay attributes that those values name.
void readStoredValues(Reading& reading);
void readGraphs(Reading& reading);
void readBindings(Reading& reading);
void readTracks(Reading& reading);

} // namespace propscope::asset
