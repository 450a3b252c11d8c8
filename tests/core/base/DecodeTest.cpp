#include "core/base/ByteOffsets.h"
#include "core/base/QtText.h"
#include "tests/support/Suite.h"

#include <QStringEncoder>

namespace propscope::test {

class DecodeTest : public QObject {
    Q_OBJECT

    static QString decoded(const QByteArray& bytes, Text setting = {})
    {
        std::string storage;
        return toQString(decodeText(viewOf(bytes), storage, setting));
    }

private slots:
    void readsTheNamedEncodingAndFindsItsBytes_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QString>("comment");
        const auto row = [](const char* name, const char* comment) {
            QTest::newRow(name) << QByteArray(name) << QString::fromUtf8(comment);
        };
        for (const char* unicode : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
            row(unicode, "Crème 明るさ 🍮 \uFFFD");
        row("ISO-8859-1", "Größe");
        // A Qt without ICU refuses these names, and reads such text only in the code page that the system is set to.
        for (const auto& [name, comment] :
             {std::pair{"windows-1252", "Größe – 5 €"}, {"Shift_JIS", "明るさの一覧表"}, {"GB18030", "移动速度"}}) {
            if (TextEncoding::isKnown(name))
                row(name, comment);
            if (QString::fromLocal8Bit(QString(comment).toLocal8Bit()) == comment)
                QTest::addRow("system, for %s", name) << QByteArray("system") << QString(comment);
        }
    }

    void readsTheNamedEncodingAndFindsItsBytes()
    {
        QFETCH(const QByteArray, name);
        QFETCH(const QString, comment);
        const bool isMarked = name.startsWith("UTF");
        const auto bytesOf = [&](const QString& text) -> QByteArray {
            if (name == "system")
                return text.toLocal8Bit();
            return QStringEncoder(name.constData())(isMarked ? QChar(QChar::ByteOrderMark) + text : text);
        };
        // Long enough to be searched in pieces, with each kind of line end. U+FEFF within a file is a character.
        const QString lines = "// " + comment + "\r\nfloat Glow;\n" + (isMarked ? "\uFEFF" : "") + "int Count;\r";
        const QString text = lines.repeated(16) + "float Last;";
        const QByteArray bytes = bytesOf(text);
        const Text setting = isMarked ? "ISO-8859-1" : viewOf(name);
        QCOMPARE(decoded(bytes, setting), text);

        const TextEncoding encoding(viewOf(bytes), setting);
        const ByteOffsets offsets(encoding);
        for (qsizetype length = 0; length < text.size(); ++length) {
            if (text[length].isLowSurrogate())
                continue;
            const std::size_t offset = offsets.of(text.first(length).toStdString().size());
            QCOMPARE(offset, viewOf(bytesOf(text.first(length))).size());
            QCOMPARE(encoding.encode(text.sliced(length).toStdString()), viewOf(bytes).substr(offset));
        }
    }

    void guessesNoCodePage()
    {
        const Text bytes = "// Gr\xf6\xdf"
                           "e\xe9\x80\nfloat Glow;";
        const TextEncoding encoding(bytes);
        std::string storage;
        const auto [text, isWhole] = encoding.decode(storage);
        QVERIFY(!isWhole);
        QVERIFY(text.starts_with("// Gr\uFFFD\uFFFDe"));
        QCOMPARE(ByteOffsets(encoding).of(text.find('\n')), bytes.find('\n'));
        QCOMPARE(ByteOffsets(encoding).of(text.size()), bytes.size());
    }

    void refusesToEncodeWhatTheEncodingLacks() { QVERIFY(!TextEncoding("", "ISO-8859-1").encode("明")); }

    void dropsByteOrderMarks()
    {
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE, QStringConverter::Utf32LE})
            QCOMPARE(decoded(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(u"float é;")), "float é;");
    }

    void turnsBareCarriageReturnsIntoLineFeeds()
    {
        QCOMPARE(decoded("a\rb\r"), "a\nb\n");
        QCOMPARE(decoded("a\r\nb\r\n"), "a\r\nb\r\n");
    }
};

PROPSCOPE_SUITE(DecodeTest)

} // namespace propscope::test

#include "DecodeTest.moc"
