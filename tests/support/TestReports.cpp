#include "tests/support/TestReports.h"

#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"

#include <QBuffer>
#include <QTemporaryDir>

namespace propscope::test {

QByteArray reportOf(const Project& project, const ReportOptions& options)
{
    QBuffer output;
    output.open(QIODevice::WriteOnly);
    if (const auto written = writeReport(project, options, output); !written)
        qFatal("%s", written.error().english().c_str());
    return output.data();
}

ProjectPtr reopened(const QByteArray& json)
{
    const QTemporaryDir folder;
    writeBytes(folder.filePath("report.json"), json);
    return loadedProject(folder.filePath("report.json"));
}

} // namespace propscope::test
