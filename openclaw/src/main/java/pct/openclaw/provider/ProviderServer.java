package pct.openclaw.provider;

import pct.mcp.HttpTools;
import pct.openclaw.ReplyTo;
import pct.openclaw.conversation.ChatFolders;
import pct.openclaw.conversation.ConversationContext;
import pct.openclaw.conversation.Conversations;
import pct.openclaw.conversation.MediaFolder;
import pct.rules.config.ConversationSettings;
import pct.rules.config.Environment;
import pct.system.settings.UserSettings;
import pct.system.state.StateHome;
import pct.terminal.engine.Sessions;

/** Puts the server of {@code pct serve} together: the provider, the bridge and the conversations. */
public final class ProviderServer {
    private ProviderServer() {}

    /** It listens at once. The caller closes it. */
    public static Server open(UserSettings user, String version, int port) {
        Environment environment = user.environment();
        StateHome home = user.home();
        Token token = Token.of(environment, home);
        Server server = new Server(port, home);
        ConversationSettings settings = user.config().conversations();
        ChatFolders folders = new ChatFolders(settings, home);
        // A folder that cannot be entered stops the server here, and not each message.
        folders.root();
        Bridge bridge = new Bridge(folder -> new HttpTools(
                Bridge.NAME,
                version,
                new GatewayTools(environment, settings, new MediaFolder(folder), user.redactor()).all()));
        Environment forAgent = environment.without(name -> ReplyTo.isSecret(name)
                || name.equals(Token.VARIABLE)
                || user.config().sandbox().withholds(name));
        Conversations conversations = new Conversations(new ConversationContext(
                settings,
                forAgent,
                home,
                new Sessions(forAgent, home),
                folder -> bridge.settings(server.address(), folder),
                GatewayTools.BRIEFING));
        server.open(new Provider(token, conversations, settings, folders, user.redactor()), bridge);
        return server;
    }
}
