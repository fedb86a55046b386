package rgame.tiled.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.UnsupportedEncodingException;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/** Reads TMX, TSX and TX files into elements. It accepts a DOCTYPE, and never fetches or expands anything. */
final class XmlDocument extends DefaultHandler2 {
    // Room for the deepest groups, and for the deepest properties within them.
    private static final int MAX_DEPTH = 1300;

    private final Source source;
    private final Element document;
    private final List<Element> open = new ArrayList<>();
    private final CellBudget budget = new CellBudget();
    private Locator locator = new LocatorImpl();

    private XmlDocument(Source source) {
        this.source = source;
        this.document = new Element(source, 0, "document");
        open.add(document);
    }

    static Element read(Source source, InputStream in) throws IOException {
        var handler = new XmlDocument(source);
        try {
            parser(handler).parse(in, handler);
        } catch (SAXParseException e) {
            throw source.fail(Math.max(1, e.getLineNumber()), "the XML is damaged: " + e.getMessage());
        } catch (UnsupportedEncodingException e) {
            throw source.fail(
                    1, "the XML declares an unknown encoding, " + Element.quote(String.valueOf(e.getMessage())));
        } catch (SAXException e) {
            throw source.fail(handler.locator.getLineNumber(), "the XML is damaged: " + e.getMessage());
        }
        return handler.document.children().getFirst();
    }

    private static SAXParser parser(XmlDocument handler) {
        try {
            var factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", handler);
            // The JDK's limits would refuse 100 nested groups, or dialogue with many a &quot;. This class has its own.
            for (String limit : List.of("maxElementDepth", "maxGeneralEntitySizeLimit", "totalEntitySizeLimit")) {
                parser.setProperty("jdk.xml." + limit, "0");
            }
            return parser;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException("The JDK's XML parser lacks a standard feature", e);
        }
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        this.locator = locator;
    }

    @Override
    public void internalEntityDecl(String name, String value) {
        throw source.fail(
                locator.getLineNumber(), "the entity " + Element.quote(name) + " is refused: Tiled files have none");
    }

    @Override
    public void externalEntityDecl(String name, String publicId, String systemId) {
        internalEntityDecl(name, "");
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) {
        var element = new Element(source, locator.getLineNumber(), name);
        if (open.size() > MAX_DEPTH) {
            throw element.fail("this is nested too deep: the limit is 1000 groups");
        }
        for (int i = 0; i < attributes.getLength(); i++) {
            element.set(attributes.getQName(i), attributes.getValue(i));
        }
        Element parent = open.getLast();
        if (name.equals("tile") && holdsData(parent) && parent.payload() instanceof GidList gids) {
            gids.add(element.gid("gid"), parent);
        } else {
            parent.add(element);
        }
        if (name.equals("data")) {
            boolean finite = parent.name().equals("layer") && !open.get(1).flag("infinite", false);
            element.hold(payload(element, finite ? budget.spendArea(parent) : 0));
        } else if (name.equals("chunk")) {
            element.hold(payload(parent, budget.spendArea(element)));
        }
        open.add(element);
    }

    @Override
    public void endElement(String uri, String localName, String name) {
        open.removeLast();
    }

    @Override
    public void characters(char[] text, int start, int length) {
        Element element = open.getLast();
        if (holdsData(element)) {
            element.payload().append(text, start, length, element);
        } else if (List.of("property", "item", "text").contains(element.name())) {
            element.append(CharBuffer.wrap(text, start, length));
        }
    }

    private static boolean holdsData(Element element) {
        return element.name().equals("data") || element.name().equals("chunk");
    }

    private static Payload payload(Element data, int cells) {
        return switch (data.text("encoding")) {
            case "", "csv" -> new GidList(cells, cells);
            case "base64" -> new Base64Text();
            default -> throw data.bad("encoding", "csv or base64");
        };
    }
}
