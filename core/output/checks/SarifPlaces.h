#pragma once

#include "core/base/JsonWriter.h"
#include "core/edits/Lines.h"
#include "core/output/checks/CheckOutput.h"

#include <QString>

#include <map>

namespace propscope::checks {

/// Writes places as code scanning needs them: each with a region, in a file named from the repository's root.
class SarifPlaces {
public:
    SarifPlaces(const Project& project, SourceLoader load);

    /// The `artifactLocation` field for a path below the opened folder.
    void writeArtifact(JsonWriter& json, Text path);
    /// The `physicalLocation` field. The location must have a file.
    void write(JsonWriter& json, Location location);
    /// The same for any problem. One that has no file stands in the first that it sums up, or in the descriptor.
    void write(JsonWriter& json, const Problem& problem);

private:
    void writePhysical(JsonWriter& json, Text path, Line line, Text lineText);
    Text lineTextAt(Location location);

    const Project& m_project;
    SourceLoader m_load;
    /// Empty outside a repository.
    QString m_repository;
    std::map<std::string, std::string, std::less<>> m_uris;
    /// All are kept, since findings and their related places take turns between files.
    std::map<const SourceFile*, std::pair<std::string, LineStarts>> m_texts;
};

} // namespace propscope::checks
