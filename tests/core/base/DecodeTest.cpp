#include "core/base/Decode.h"
#include "core/base/QtText.h"
#include "tests/support/Suite.h"

#include <QStringEncoder>

namespace propscope::test {

class DecodeTest : public QObject {
    Q_OBJECT

    static QString decoded(const QByteArray& bytes)
    {
        std::string storage;
        return toQString(decodeText(viewOf(bytes), storage));
    }

private slots:
    void readsEveryEncoding_data()
    {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QString>("comment");
        const auto row = [](const char* encoding, const char* comment) {
            QTest::addRow("%s %s", encoding, comment) << QByteArray(encoding) << QString::fromUtf8(comment);
        };
        for (const char* unicode : {"UTF-8", "UTF-16LE", "UTF-16BE"})
            row(unicode, "Crème 明るさ 🍮");
        row("Shift_JIS", "明るさの一覧表");
        row("Shift_JIS", "移動速度");
        row("Shift_JIS", "ランプ");
        row("windows-949", "등불의 밝기");
        row("windows-949", "체력");
        row("GB18030", "灯的亮度，可以在编辑器中修改");
        row("GB18030", "移动速度");
        row("GB18030", "生命值");
        row("Big5", "燈的亮度，可以在編輯器中修改，也可以在遊戲中設定");
        row("windows-1251", "Яркость лампы, которую можно менять в редакторе");
        row("windows-1251", "Скорость");
        row("windows-1252", "Größe der Tür, déjà payé");
    }

    void readsEveryEncoding()
    {
        QFETCH(const QByteArray, encoding);
        QFETCH(const QString, comment);
        const QString text = "#pragma once\r\n// " + comment + "\r\nUPROPERTY() float Glow;\r\n";
        QStringEncoder encoder(encoding.constData());
        QVERIFY(encoder.isValid());
        QCOMPARE(decoded(encoder(text)), text);
    }

    void dropsByteOrderMarks()
    {
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE, QStringConverter::Utf32LE})
            QCOMPARE(decoded(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(u"float é;")), "float é;");
    }

    void keepsUtf8LinesBesideAStrayByte() { QCOMPARE(decoded("// 明るさ\n// \xa9 2020\n"), "// 明るさ\n// © 2020\n"); }

    void turnsBareCarriageReturnsIntoLineFeeds()
    {
        QCOMPARE(decoded("a\rb\r"), "a\nb\n");
        QCOMPARE(decoded("a\r\nb\r\n"), "a\r\nb\r\n");
    }
};

PROPSCOPE_SUITE(DecodeTest)

} // namespace propscope::test

#include "DecodeTest.moc"
