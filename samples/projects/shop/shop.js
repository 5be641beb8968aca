exports.products = ['绿茶', '红茶', '咖啡'];
