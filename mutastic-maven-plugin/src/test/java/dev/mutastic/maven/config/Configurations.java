package dev.mutastic.maven.config;

import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.util.Map;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluator;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/** Plugin configurations written as XML, for tests. */
public final class Configurations {
    private Configurations() {}

    public static PluginConfiguration of(String elements) {
        return of(elements, Map.of());
    }

    /** As in Maven, a value that is one undefined property is null. */
    public static PluginConfiguration of(String elements, Map<String, String> properties) {
        return new PluginConfiguration(
                xml(elements),
                new ExpressionEvaluator() {
                    @Override
                    public Object evaluate(String text) {
                        return text.matches("\\$\\{[^}]*}")
                                ? properties.get(text.substring(2, text.length() - 1))
                                : text;
                    }

                    @Override
                    public File alignToBaseDirectory(File file) {
                        return file;
                    }
                });
    }

    public static Xpp3Dom xml(String elements) {
        try {
            return Xpp3DomBuilder.build(
                    new StringReader("<configuration>" + elements + "</configuration>"));
        } catch (IOException | XmlPullParserException e) {
            throw new IllegalArgumentException(elements, e);
        }
    }
}
